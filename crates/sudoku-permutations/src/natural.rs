use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Rem, RemAssign, Sub, SubAssign};
use std::str::FromStr;

use num_bigint::BigUint;

use crate::Error;

/// A whole number of any size, from 0 up: a count or a rank. It reads and displays in decimal.
///
/// The right side of an operator may be a `Natural`, a reference to one, or any unsigned integer.
/// Subtraction below 0 and division by 0 panic.
///
/// ```
/// use sudoku_permutations::Natural;
///
/// let hands = Natural::factorial(52) / Natural::factorial(47) / 120_u8;
/// assert_eq!(hands.to_u128(), Some(2_598_960));
/// assert_eq!(Natural::from(2_u8).pow(130).to_string(), "1361129467683753853853498429727072845824");
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(BigUint);

impl Natural {
    /// The number of permutations of `n` items.
    pub fn factorial(n: usize) -> Self {
        (1..=n).product()
    }

    /// This number to a power.
    #[must_use]
    pub fn pow(&self, exponent: u32) -> Self {
        Self(self.0.pow(exponent))
    }

    /// The same number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// For a number that is known to be a position in a slice.
    pub(crate) fn to_position(&self) -> usize {
        usize::try_from(&self.0).expect("a position is below a length")
    }
}

impl From<&Natural> for Natural {
    fn from(number: &Natural) -> Self {
        number.clone()
    }
}

macro_rules! from_unsigned {
    ($($unsigned:ty),*) => {$(
        impl From<$unsigned> for Natural {
            fn from(number: $unsigned) -> Self {
                Self(number.into())
            }
        }
    )*};
}

from_unsigned!(u8, u16, u32, u64, u128, usize);

macro_rules! operators {
    ($($Op:ident::$op:ident and $Assign:ident::$assign:ident),*) => {$(
        impl<T: Into<Natural>> $Assign<T> for Natural {
            fn $assign(&mut self, other: T) {
                self.0.$assign(other.into().0);
            }
        }

        impl<T: Into<Natural>> $Op<T> for Natural {
            type Output = Natural;

            fn $op(self, other: T) -> Natural {
                Natural(self.0.$op(other.into().0))
            }
        }

        impl<T: Into<Natural>> $Op<T> for &Natural {
            type Output = Natural;

            fn $op(self, other: T) -> Natural {
                Natural((&self.0).$op(other.into().0))
            }
        }
    )*};
}

operators!(
    Add::add and AddAssign::add_assign,
    Sub::sub and SubAssign::sub_assign,
    Mul::mul and MulAssign::mul_assign,
    Div::div and DivAssign::div_assign,
    Rem::rem and RemAssign::rem_assign
);

impl<T: Into<Natural>> Sum<T> for Natural {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<T: Into<Natural>> Product<T> for Natural {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1_u8), Mul::mul)
    }
}

impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse() {
            Ok(number) if text.bytes().all(|byte| byte.is_ascii_digit()) => Ok(Self(number)),
            _ => Err(Error::NotANumber(text.to_owned())),
        }
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
