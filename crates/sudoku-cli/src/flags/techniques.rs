//! Which techniques a solver knows.

use sudoku_logic::{Error, Level, Technique, Techniques};

const HEADING: &str = "Techniques";

#[derive(Debug, clap::Args)]
pub(crate) struct TechniqueArgs {
    /// Use only these: names such as x-wing, or a level for all its techniques and easier ones
    #[arg(long, value_name = "LIST", help_heading = HEADING, value_parser = list)]
    techniques: Option<Techniques>,

    /// Do without these: names, or `uniqueness` for all that assume a single solution
    #[arg(long, value_name = "LIST", help_heading = HEADING, value_parser = list)]
    without: Option<Techniques>,
}

impl TechniqueArgs {
    pub(crate) fn allowed(&self) -> Techniques {
        self.techniques.unwrap_or(Techniques::ALL) - self.without.unwrap_or_default()
    }
}

fn list(text: &str) -> Result<Techniques, Error> {
    text.split(',').try_fold(Techniques::NONE, |so_far, word| Ok(so_far | named(word.trim())?))
}

fn named(word: &str) -> Result<Techniques, Error> {
    if word.eq_ignore_ascii_case("uniqueness") {
        return Ok(Techniques::UNIQUENESS);
    }
    match word.parse::<Level>() {
        Ok(level) => {
            Ok(Technique::all().filter(|it| it.lowest_rating().level() <= level).collect())
        }
        Err(_) => word.parse::<Technique>().map(Techniques::from),
    }
}
