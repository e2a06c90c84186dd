//! Sets of up to 64 small numbers, as the bits of a word.

/// The members of `set`, smallest first.
#[inline]
pub(crate) fn ones(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

#[inline]
pub(crate) const fn count(set: u64) -> usize {
    set.count_ones() as usize
}

#[inline]
pub(crate) const fn is_single(set: u64) -> bool {
    set.is_power_of_two()
}

/// The set of the members of `items`.
pub(crate) fn set_of(items: impl Iterator<Item = usize>) -> u64 {
    items.fold(0, |set, item| set | 1 << item)
}
