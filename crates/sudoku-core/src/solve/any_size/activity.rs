//! Ranks choices by their part in recent conflicts.

/// What a conflict counts for, relative to the next one.
const DECAY: f32 = 0.995;
/// The place of a choice that is not in the heap. An `Option` would double the size of a table that every guess reads.
const ABSENT: u32 = u32::MAX;

/// A binary heap whose entries can rise, which those of the standard library's cannot.
pub(super) struct Activity {
    scores: Vec<f32>,
    increment: f32,
    heap: Vec<u32>,
    /// For each choice, its index in `heap`.
    places: Vec<u32>,
}

impl Activity {
    pub fn new(choices: usize) -> Self {
        let heap: Vec<u32> = (0..choices as u32).collect();
        Self { scores: vec![0.0; choices], increment: 1.0, places: heap.clone(), heap }
    }

    pub fn bump(&mut self, choice: usize) {
        self.scores[choice] += self.increment;
        if self.places[choice] != ABSENT {
            self.rise(choice as u32, self.places[choice] as usize);
        }
    }

    /// Makes all that came before count for less.
    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > 1e30 {
            // Tiny scores become zero, because subnormal numbers are slow.
            self.scores.iter_mut().for_each(|score| *score = if *score < 1e-5 { 0.0 } else { *score * 1e-30 });
            self.increment *= 1e-30;
        }
    }

    #[inline]
    pub fn insert(&mut self, choice: usize) {
        if self.places[choice] == ABSENT {
            self.heap.push(choice as u32);
            self.rise(choice as u32, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<u32> {
        let last = self.heap.pop()?;
        let top = *self.heap.first().unwrap_or(&last);
        if top != last {
            let mut hole = 0;
            while let Some(&left) = self.heap.get(2 * hole + 1) {
                let right = self.heap.get(2 * hole + 2).is_some_and(|&right| self.outranks(right, left));
                let child = 2 * hole + 1 + usize::from(right);
                if !self.outranks(self.heap[child], last) {
                    break;
                }
                self.put(self.heap[child], hole);
                hole = child;
            }
            self.put(last, hole);
        }
        self.places[top as usize] = ABSENT;
        Some(top)
    }

    fn rise(&mut self, choice: u32, mut hole: usize) {
        while hole > 0 && self.outranks(choice, self.heap[(hole - 1) / 2]) {
            self.put(self.heap[(hole - 1) / 2], hole);
            hole = (hole - 1) / 2;
        }
        self.put(choice, hole);
    }

    fn outranks(&self, a: u32, b: u32) -> bool {
        self.scores[a as usize] > self.scores[b as usize]
    }

    fn put(&mut self, choice: u32, place: usize) {
        self.heap[place] = choice;
        self.places[choice as usize] = place as u32;
    }
}
