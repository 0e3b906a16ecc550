//! A scale with the techniques that may be used on it, and the names for those.

use sudoku_grid::Rules;
use sudoku_logic::{Level, Scale, Technique, Techniques, players};

use crate::error::Error;

/// A [`Scale`] with its usual techniques, or some techniques of either scale. It converts from
/// each of those. The default is the Explainer's scale, and the players' for a puzzle with
/// constraints.
///
/// ```
/// use sudoku_toolkit::{RateOptions, Scale, ScaleChoice};
///
/// let usual = RateOptions::new().scale(Scale::Players);
/// let fewer = ScaleChoice::from(Scale::Players).techniques("expert")?.without("uniqueness, w-wing")?;
/// let strict = RateOptions::new().scale(fewer);
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScaleChoice {
    pub(super) allowed: Allowed,
    /// What a puzzle with constraints gets instead, if the user has left the scale to us.
    with_constraints: Option<players::Techniques>,
    /// Whether a technique was named that only such a puzzle's scale has.
    needs_constraints: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Allowed {
    Explainer(Techniques),
    Players(players::Techniques),
}

impl ScaleChoice {
    /// The scale.
    pub fn scale(self) -> Scale {
        match self.allowed {
            Allowed::Explainer(_) => Scale::Explainer,
            Allowed::Players(_) => Scale::Players,
        }
    }

    /// The choice for a puzzle with these rules.
    pub(super) fn under(self, rules: &Rules) -> Self {
        match self.with_constraints {
            Some(techniques) if !rules.constraints().is_empty() => techniques.into(),
            _ => self,
        }
    }

    pub(crate) fn check(self, rules: &Rules) -> Result<(), Error> {
        match (self.under(rules).scale(), rules.constraints().first()) {
            (Scale::Explainer, Some(constraint)) => {
                Err(Error::NeedsPlayersScale(constraint.kind()))
            }
            (Scale::Explainer, None) if self.needs_constraints => Err(only_for_players()),
            (Scale::Players, _) if !players::IS_BUILT => Err(Error::PlayersNotBuilt),
            _ => Ok(()),
        }
    }

    /// Just the techniques of a list with commas between them. An item is a name such as `x-wing`, a
    /// level for its techniques and all easier ones, or `uniqueness` for all that assume a single
    /// solution. On the players' scale it may also be `forcing` for those that branch, or `all` to
    /// include those that paths do not use.
    ///
    /// Under the default, a puzzle is refused if its own scale lacks one of them.
    pub fn techniques(self, list: &str) -> Result<Self, Error> {
        self.narrowed(list, true)
    }

    /// These techniques, less those of such a list.
    pub fn without(self, list: &str) -> Result<Self, Error> {
        self.narrowed(list, false)
    }

    /// Unstable, for this project's bindings: what an empty list leaves.
    #[doc(hidden)]
    pub fn none(self) -> Self {
        let allowed = match self.allowed {
            Allowed::Explainer(_) => Allowed::Explainer(Techniques::NONE),
            Allowed::Players(_) => Allowed::Players(players::Techniques::NONE),
        };
        let with_constraints = self.with_constraints.and(Some(players::Techniques::NONE));
        Self { allowed, with_constraints, ..self }
    }

    fn narrowed(self, list: &str, keeps_them: bool) -> Result<Self, Error> {
        let of_players = |allowed: players::Techniques| {
            players_named(list).map(|named| if keeps_them { named } else { allowed - named })
        };
        let allowed = match self.allowed {
            Allowed::Players(allowed) => return Ok(of_players(allowed)?.into()),
            Allowed::Explainer(allowed) => allowed,
        };
        let with_constraints = self.with_constraints.and_then(|it| of_players(it).ok());
        let (allowed, needs_constraints) = match explainer_named(list) {
            Ok(named) => (if keeps_them { named } else { allowed - named }, self.needs_constraints),
            Err(_) if with_constraints.is_some() => (Techniques::NONE, true),
            Err(error) => return Err(error),
        };
        Ok(Self { allowed: Allowed::Explainer(allowed), with_constraints, needs_constraints })
    }
}

impl Default for ScaleChoice {
    fn default() -> Self {
        Self { with_constraints: Some(players::Techniques::STANDARD), ..Scale::default().into() }
    }
}

impl From<Scale> for ScaleChoice {
    fn from(scale: Scale) -> Self {
        if scale == Scale::Players {
            players::Techniques::STANDARD.into()
        } else {
            Techniques::ALL.into()
        }
    }
}

impl From<Techniques> for ScaleChoice {
    fn from(techniques: Techniques) -> Self {
        Self {
            allowed: Allowed::Explainer(techniques),
            with_constraints: None,
            needs_constraints: false,
        }
    }
}

impl From<players::Techniques> for ScaleChoice {
    fn from(techniques: players::Techniques) -> Self {
        Self {
            allowed: Allowed::Players(techniques),
            with_constraints: None,
            needs_constraints: false,
        }
    }
}

/// The refusal of a technique that only the players' scale has.
pub(crate) fn only_for_players() -> Error {
    Error::Conflict {
        option: "a technique of the players' scale",
        other: "the Explainer's scale, which is the default without constraints: choose the scale `players`",
    }
}

fn explainer_named(list: &str) -> Result<Techniques, Error> {
    list.split(',').try_fold(Techniques::NONE, |so_far, word| Ok(so_far | named(word.trim())?))
}

fn named(word: &str) -> Result<Techniques, Error> {
    if word.eq_ignore_ascii_case("uniqueness") {
        return Ok(Techniques::UNIQUENESS);
    }
    match word.parse::<Level>() {
        Ok(level) => {
            Ok(Technique::all().filter(|it| it.lowest_rating().level() <= level).collect())
        }
        Err(_) => Ok(word.parse::<Technique>()?.into()),
    }
}

fn players_named(list: &str) -> Result<players::Techniques, Error> {
    use players::Techniques;
    list.split(',').try_fold(Techniques::NONE, |so_far, word| {
        let named = match (word.trim().to_ascii_lowercase().as_str(), word.parse()) {
            ("uniqueness", _) => Techniques::UNIQUENESS,
            ("forcing", _) => Techniques::FORCING,
            ("all", _) => Techniques::ALL,
            (_, Ok(level)) => Techniques::up_to(level),
            _ => word.trim().parse::<players::Technique>()?.into(),
        };
        Ok(so_far | named)
    })
}
