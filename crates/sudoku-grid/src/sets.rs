//! What the sets of this crate have in common.

/// Gives a wrapper around bits `|`, `&` and `-` for union, intersection and difference.
macro_rules! set_operators {
    ($set:ident) => {
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operators!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (
        $set:ident,
        $trait:ident::$method:ident,
        $assign_trait:ident::$assign:ident,
        |$a:ident, $b:ident| $bits:expr
    ) => {
        impl std::ops::$trait for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign_trait for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$trait::$method(*self, other);
            }
        }
    };
}

pub(crate) use set_operators;
