//! Some of the husbands, or some of the wives: a bit for each couple.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use bitvec::prelude::{BitSlice, Lsb0};
use bitvec::view::BitView;

/// The bits past `len` are clear, so whole words can be compared and counted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct People {
    words: Vec<usize>,
    len: usize,
}

impl People {
    pub(super) fn none(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(usize::BITS as usize)], len }
    }

    pub(super) fn others(&self) -> Self {
        let mut words: Vec<usize> = self.words.iter().map(|word| !word).collect();
        words.view_bits_mut::<Lsb0>()[self.len..].fill(false);
        Self { words, len: self.len }
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(own, other)| own & !other);
        Self { words: words.collect(), len: self.len }
    }

    /// How many couples there are.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub(super) fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn get(&self, couple: usize) -> Option<bool> {
        self.bits().get(couple).map(|bit| *bit)
    }

    pub(super) fn set(&mut self, couple: usize, is_here: bool) {
        self.words.view_bits_mut::<Lsb0>().set(couple, is_here);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.bits().iter_ones()
    }

    pub(super) fn runs(self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        core::iter::from_fn(move || {
            let start = end + self.bits()[end..].first_one()?;
            end = start + self.bits()[start..].leading_ones();
            Some(start..end)
        })
    }

    fn bits(&self) -> &BitSlice<usize, Lsb0> {
        &self.words.view_bits()[..self.len]
    }
}
