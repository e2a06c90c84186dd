//! Chains of strong and weak links in turn. One of the two ends is true, so whatever clashes with both is false.
//!
//! There is one search. A named pattern is a rule for the way each link may run, and a test of the finished chain.

use super::graph::{BOX, CELL, COLUMN, Edge, GROUP, Graph, HOUSE, ROW, Vertex, Ways};
use super::search::{Flow, GO_ON, MOST_LINKED_REMOVALS, Search, length_bonus};
use crate::logic::evidence::{Evidence, Link, Role};
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique;
use crate::{Candidate, Cell, House, HouseKind};

/// Which chains to look for.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    /// The ways of the first link, the second, and so on, round and round.
    pub ways: &'static [Ways],
    pub shortest: usize,
    pub longest: usize,
}

const fn exactly(ways: &'static [Ways]) -> Rule {
    Rule { ways, shortest: ways.len(), longest: ways.len() }
}

const fn at_least(shortest: usize, ways: &'static [Ways]) -> Rule {
    Rule { ways, shortest, longest: usize::MAX }
}

pub(super) fn find(search: &mut Search) -> Flow {
    let rule = match search.technique {
        Technique::Skyscraper => {
            follow(search, exactly(&[ROW, COLUMN, ROW]))?;
            exactly(&[COLUMN, ROW, COLUMN])
        }
        Technique::TwoStringKite => exactly(&[ROW, BOX, COLUMN]),
        Technique::TurbotFish => exactly(&[HOUSE, HOUSE, HOUSE]),
        Technique::EmptyRectangle => exactly(&[ROW | COLUMN, ROW | COLUMN | GROUP, BOX | GROUP]),
        Technique::XyWing => exactly(&[CELL, HOUSE, CELL, HOUSE, CELL]),
        Technique::WWing => exactly(&[CELL, HOUSE, HOUSE, HOUSE, CELL]),
        Technique::RemotePair => at_least(7, &[CELL, HOUSE]),
        Technique::XChain => at_least(3, &[HOUSE]),
        Technique::XyChain => at_least(5, &[CELL, HOUSE]),
        Technique::Aic => at_least(3, &[HOUSE | CELL]),
        _ => at_least(3, &[HOUSE | CELL | GROUP]),
    };
    follow(search, rule)
}

/// Ranks the shortest chain that keeps to `rule` between each two ends.
pub(super) fn follow(search: &mut Search, rule: Rule) -> Flow {
    let position = search.position;
    search.spend(position.shape().cell_count())?;
    let graph = Graph::new(position, rule.ways.iter().any(|ways| ways & GROUP != 0));
    let seen = vec![[0; 2]; graph.vertex_count()];
    let mut walk = Walk { graph: &graph, rule, seen, trail: Vec::new(), edges: Vec::new() };
    for cell in position.shape().cells() {
        for digit in position.candidates(cell).iter() {
            walk.start_at(search, graph.vertex(cell, digit))?;
        }
    }
    for &group in graph.groups.iter().filter(|_| rule.ways[0] & GROUP != 0) {
        walk.start_at(search, group)?;
    }
    GO_ON
}

/// A vertex as the walk reached it: true after an odd number of links, and false after an even number.
#[derive(Clone, Copy)]
struct Visit {
    vertex: Vertex,
    by: Option<House>,
    parent: usize,
    links: usize,
}

/// A breadth-first walk from one vertex, supposed false.
struct Walk<'a> {
    graph: &'a Graph<'a>,
    rule: Rule,
    /// For each vertex as false and as true, one more than the id of the last start that reached it.
    seen: Vec<[u32; 2]>,
    trail: Vec<Visit>,
    edges: Vec<Edge>,
}

impl Walk<'_> {
    fn start_at(&mut self, search: &mut Search, start: Vertex) -> Flow {
        let digits = |vertex: Vertex| vertex.cell.map(|cell| search.position.candidates(cell));
        let pair = digits(start).filter(|_| search.technique == Technique::RemotePair);
        let position = search.position;
        self.trail.clear();
        self.trail.push(Visit { vertex: start, by: None, parent: 0, links: 0 });
        self.seen[start.id as usize][0] = start.id + 1;
        let mut next = 0;
        while let Some(&Visit { vertex, links, .. }) = self.trail.get(next) {
            if links % 2 == 1 && links >= self.rule.shortest && search.wants(links) {
                self.conclude(search, next)?;
            }
            let shortest_further = (links + 1) | 1;
            if shortest_further <= self.rule.longest && search.wants(shortest_further.max(self.rule.shortest)) {
                let ways = self.rule.ways[links % self.rule.ways.len()];
                self.graph.links(vertex, links % 2 == 0, ways, &mut self.edges);
                for &(vertex, by) in &self.edges {
                    let seen = &mut self.seen[vertex.id as usize][(links + 1) % 2];
                    let strays = pair.is_some() && pair != vertex.cell.map(|cell| position.candidates(cell));
                    if *seen != start.id + 1 && !strays {
                        *seen = start.id + 1;
                        self.trail.push(Visit { vertex, by, parent: next, links: links + 1 });
                    }
                }
                search.spend(1 + self.edges.len() / 4)?;
            }
            next += 1;
        }
        GO_ON
    }

    fn conclude(&mut self, search: &mut Search, end: usize) -> Flow {
        let (first, last) = (self.trail[0].vertex, self.trail[end].vertex);
        let mixes_digits = matches!(search.technique, Technique::Aic | Technique::GroupedAic);
        let mut removals =
            if mixes_digits || first.digit == last.digit { self.graph.victims(first, last) } else { Vec::new() };
        if removals.is_empty() {
            return GO_ON;
        }
        let mut chain = vec![self.trail[end]; self.trail[end].links + 1];
        for index in (1..chain.len()).rev() {
            chain[index - 1] = self.trail[chain[index].parent];
        }
        removals
            .retain(|removal| chain.iter().all(|visit| visit.vertex != self.graph.vertex(removal.cell, removal.digit)));
        if removals.is_empty() || repeats(&chain) || !recognise(search, &chain, &mut removals) {
            return search.spend(chain.len());
        }
        let closing = self.closing_link(search, &chain);
        if let Some(by) = closing {
            for pair in chain[1..].chunks_exact(2) {
                removals.extend(self.graph.victims(pair[0].vertex, pair[1].vertex));
            }
            chain.push(Visit { by, ..chain[0] });
        }
        let mut step = search.step(removals, self.draw(&chain));
        if closing.is_none() && first != last && step.removals.len() <= MOST_LINKED_REMOVALS {
            for &removal in step.removals.iter().filter(|removal| mixes_digits || removal.digit == first.digit) {
                [first, last].iter().for_each(|&end| step.evidence.rules_out(self.graph.node(end), removal));
            }
        }
        let detail = if closing.is_some() { Detail::Loop } else { Detail::Plain };
        let size = self.trail[end].links;
        let difficulty = step.difficulty + if self.rule.longest == usize::MAX { length_bonus(size + 1) } else { 0 };
        search.rank(Step { detail, size, difficulty, ..step })
    }

    /// The house of the weak link from the end of `chain` back to its start, if there is such a link. In a loop every
    /// weak link could be that closing one, so each has a true end.
    fn closing_link(&mut self, search: &Search, chain: &[Visit]) -> Option<Option<House>> {
        if search.technique < Technique::XChain {
            return None;
        }
        self.graph.links(
            chain[chain.len() - 1].vertex,
            false,
            self.rule.ways[1 % self.rule.ways.len()],
            &mut self.edges,
        );
        self.edges.iter().find(|edge| edge.0 == chain[0].vertex).map(|edge| edge.1)
    }

    fn draw(&self, chain: &[Visit]) -> Evidence {
        let mut evidence = Evidence::default();
        for (index, pair) in chain.windows(2).enumerate() {
            let (from, to) = (self.graph.node(pair[0].vertex), self.graph.node(pair[1].vertex));
            let (strong, house) = (index % 2 == 0, pair[1].by);
            if strong {
                evidence.mark(Role::Extra, &from.candidates());
                evidence.mark(Role::Pattern, &to.candidates());
                match house {
                    Some(house) => evidence.houses.push(house),
                    None => evidence.cells.extend(&to.cells),
                }
            }
            evidence.links.push(Link { from, to, strong, house });
        }
        evidence
    }
}

/// Whether the chain crosses itself, other than by ending where it began. A shorter one then does its work.
fn repeats(chain: &[Visit]) -> bool {
    let repeats_in = |part: &[Visit]| (1..part.len()).any(|at| part[..at].iter().any(|v| v.vertex == part[at].vertex));
    repeats_in(&chain[1..]) || repeats_in(&chain[..chain.len() - 1])
}

/// Whether `chain` deserves the name of the technique, which may also change what it rules out.
fn recognise(search: &Search, chain: &[Visit], removals: &mut Vec<Candidate>) -> bool {
    let position = search.position;
    let (first, last) = (chain[0].vertex, chain[chain.len() - 1].vertex);
    let in_line = |a: Vertex, b: Vertex| (a.houses & b.houses).iter().any(|house| house.kind() != HouseKind::Box);
    match search.technique {
        Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish => !in_line(first, last),
        Technique::EmptyRectangle => {
            let outside = |cell: Cell| chain[3].by.is_some_and(|by| !position.layout.home(cell).contains(by));
            removals.retain(|removal| outside(removal.cell));
            !in_line(chain[2].vertex, last) && chain[1].vertex.cell.is_some_and(outside)
        }
        Technique::XyWing | Technique::WWing => first != last,
        Technique::RemotePair => {
            let ends: Vec<Cell> = [first, last].iter().filter_map(|end| end.cell).collect();
            removals.extend(position.seeing(&ends, chain[1].vertex.digit));
            true
        }
        Technique::GroupedAic => chain.iter().any(|visit| visit.vertex.cell.is_none()),
        _ => true,
    }
}
