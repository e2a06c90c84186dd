//! Knuth's Dancing Links. It shares no rule with the fast engines, so the tests use it as their oracle.
//!
//! Each goal is a column of the exact cover matrix and each candidate a row. The first nodes head the columns. The
//! rest come row by row, all rows equally long, so a row needs no links of its own.

use std::ops::Range;

use super::strategy::{Goal, Strategy, house_number};
use crate::{Candidate, Shape};

#[derive(Clone, Copy)]
struct Node {
    up: u32,
    down: u32,
    column: u32,
}

struct Column {
    goal: Goal,
    rows: u32,
    covered: bool,
}

pub struct DancingLinks {
    shape: Shape,
    columns: Vec<Column>,
    nodes: Vec<Node>,
    rows: Vec<Candidate>,
    row_length: usize,
}

impl DancingLinks {
    pub fn new(shape: Shape) -> Self {
        let mut goals: Vec<Goal> = shape.cells().map(Goal::Cell).collect();
        for house in shape.houses() {
            goals.extend(shape.digits().iter().map(|digit| Goal::House(house, digit)));
        }
        let mut links = Self {
            shape,
            nodes: (0..goals.len() as u32).map(|head| Node { up: head, down: head, column: head }).collect(),
            rows: Vec::new(),
            row_length: goals.len() / shape.cell_count(),
            columns: goals.into_iter().map(|goal| Column { goal, rows: 0, covered: false }).collect(),
        };
        for cell in shape.cells() {
            for digit in shape.digits().iter() {
                links.rows.push(Candidate::new(cell, digit));
                links.append(cell.index());
                for house in shape.houses_of(cell) {
                    links.append(shape.cell_count() + house_number(shape, house) * shape.side() + digit.index());
                }
            }
        }
        links
    }

    fn append(&mut self, column: usize) {
        self.nodes.push(Node { up: self.nodes[column].up, down: column as u32, column: column as u32 });
        self.link(self.nodes.len() - 1);
    }

    /// Puts a node between the neighbours that it still remembers.
    fn link(&mut self, node: usize) {
        let Node { up, down, column } = self.nodes[node];
        self.nodes[up as usize].down = node as u32;
        self.nodes[down as usize].up = node as u32;
        self.columns[column as usize].rows += 1;
    }

    fn unlink(&mut self, node: usize) {
        let Node { up, down, column } = self.nodes[node];
        self.nodes[up as usize].down = down;
        self.nodes[down as usize].up = up;
        self.columns[column as usize].rows -= 1;
    }

    fn cover(&mut self, column: usize) {
        self.columns[column].covered = true;
        let mut node = self.nodes[column].down as usize;
        while node != column {
            self.nodes_of(self.row_of(node)).filter(|&other| other != node).for_each(|other| self.unlink(other));
            node = self.nodes[node].down as usize;
        }
    }

    fn uncover(&mut self, column: usize) {
        let mut node = self.nodes[column].up as usize;
        while node != column {
            self.nodes_of(self.row_of(node)).filter(|&other| other != node).for_each(|other| self.link(other));
            node = self.nodes[node].up as usize;
        }
        self.columns[column].covered = false;
    }

    fn row_of(&self, node: usize) -> usize {
        (node - self.columns.len()) / self.row_length
    }

    fn row_for(&self, Candidate { cell, digit }: Candidate) -> usize {
        cell.index() * self.shape.side() + digit.index()
    }

    fn nodes_of(&self, row: usize) -> Range<usize> {
        let first = self.columns.len() + row * self.row_length;
        first..first + self.row_length
    }
}

impl Strategy for DancingLinks {
    fn choose(&mut self, options: &mut Vec<Candidate>) -> Option<Goal> {
        let open = self.columns.iter().enumerate().filter(|(_, column)| !column.covered);
        let (head, column) = open.min_by_key(|(_, column)| column.rows)?;
        let mut node = self.nodes[head].down as usize;
        while node != head {
            options.push(self.rows[self.row_of(node)]);
            node = self.nodes[node].down as usize;
        }
        Some(column.goal)
    }

    fn place(&mut self, candidate: Candidate) {
        for node in self.nodes_of(self.row_for(candidate)) {
            self.cover(self.nodes[node].column as usize);
        }
    }

    fn take_back(&mut self, candidate: Candidate) {
        for node in self.nodes_of(self.row_for(candidate)).rev() {
            self.uncover(self.nodes[node].column as usize);
        }
    }

    fn cost(&self) -> u64 {
        1 + self.columns.len() as u64 / 64
    }
}
