//! Chances too small for a float: a million crossings, each right one time in nine.

use num_bigint::BigUint;

/// `digits` times 2 to the `exponent`, where `digits` is 0 or has exactly 63 bits. It is all whole
/// numbers, so it comes out the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance {
    exponent: i64,
    digits: u64,
}

impl Chance {
    pub const NEVER: Self = Self { exponent: i64::MIN / 2, digits: 0 };
    pub const CERTAIN: Self = Self { exponent: -62, digits: 1 << 62 };

    fn new(digits: u128, exponent: i64) -> Self {
        let Some(top) = digits.checked_ilog2() else { return Self::NEVER };
        let digits = (digits << (127 - top) >> 65) as u64;
        Self { exponent: exponent + i64::from(top) - 62, digits }
    }

    pub fn plus(self, other: Self) -> Self {
        let (small, large) = (self.min(other), self.max(other));
        let gap = large.exponent.abs_diff(small.exponent).min(63);
        Self::new((large.digits + (small.digits >> gap)).into(), large.exponent)
    }

    pub fn times(self, number: u32) -> Self {
        Self::new(u128::from(self.digits) * u128::from(number), self.exponent)
    }

    /// One of `number` equal shares.
    pub fn over(self, number: &BigUint) -> Self {
        let cut = number.bits().saturating_sub(64);
        let top = (number >> cut).iter_u64_digits().next().unwrap_or(1);
        Self::new(
            (u128::from(self.digits) << 64) / u128::from(top),
            self.exponent - 64 - cut as i64,
        )
    }

    /// −log₂ of it, to one decimal place.
    pub fn bits(self) -> Option<f64> {
        // Its 1,024th power has the logarithm in its exponent, in 1,024ths.
        let square = |n: Self, _| Self::new(u128::from(n.digits).pow(2), 2 * n.exponent);
        let power = (self != Self::NEVER).then(|| (0..10).fold(self, square))?;
        Some(((-(power.exponent + 62) * 10 + 507) / 1024) as f64 / 10.0)
    }
}

#[test]
fn bits_are_those_of_a_float_and_go_on_where_it_ends() {
    let share = |chance: Chance, number: u32| chance.over(&number.into());
    for number in 1..2_000 {
        let chance = share(Chance::CERTAIN, number).plus(share(Chance::CERTAIN, 7 * number));
        let exact = (f64::from(7 * number) / 8.0 * 16.0).log2();
        assert!((share(chance, 48).times(3).bits().unwrap() - exact).abs() < 0.051, "{number}");
    }
    assert_eq!(Chance::CERTAIN.over(&BigUint::from(3_u8).pow(10_000)).bits(), Some(15_849.6));
    assert_eq!(Chance::CERTAIN.plus(Chance::NEVER).bits(), Some(0.0));
    assert_eq!(Chance::NEVER.bits(), None);
}
