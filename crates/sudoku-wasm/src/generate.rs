use std::num::NonZeroUsize;
use std::time::Duration;

use sudoku_batch::Generation;
use sudoku_generator::Recipe;
use sudoku_generator::sudoku_permutations::Seed;
use sudoku_grid::{Limits, Puzzle, Rules, Size};
use wasm_bindgen::prelude::*;

use crate::argument::is_whole;
use crate::options::{Options, blame};
use crate::text::{Source, read_options};
use crate::{Result, js};

const OPTIONS: &[&str] = &[
    "size",
    "box",
    "rules",
    "regions",
    "symmetry",
    "level",
    "rating",
    "needs",
    "clues",
    "minimal",
    "fill",
    "fromGrid",
    "index",
    "timeLimit",
];

/// A target can be too hard ever to be met, so there is always a limit.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// Makes the puzzle that `sudoku generate` makes from the same seed and options. It has exactly one
/// solution. Throws if no puzzle can meet the options, or if none was found in time.
#[wasm_bindgen(unchecked_return_type = "Generated")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "string | number | bigint")] seed: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
) -> Result {
    let (seed, options) = (seed_of(seed)?, Options::new(options, OPTIONS)?);
    let index = options.get::<usize>("index")?.unwrap_or(0) as u64;
    let time_limit = options.get("timeLimit")?.unwrap_or(DEFAULT_TIME_LIMIT);
    let solution = given_solution(&options)?;

    let recipe = match &solution {
        Some(solution) => Recipe::new(solution.rules().clone()),
        None => plain_recipe(&options)?,
    };
    let generator = with_targets(recipe, &options)?.build()?;
    let limits = Limits::none().time(time_limit, js::clock);
    let generator = generator.limits(limits.clone());
    let indices = index..index + 1;
    let mut puzzles = match solution {
        Some(solution) => generator.dig(seed, index, [solution.givens().clone()])?,
        None => generator.puzzles(seed, indices.clone()),
    };
    let Some(Ok(made)) = puzzles.next() else {
        let seconds = js::spell(&(time_limit.as_micros() as f64 / 1e6).into());
        return Err(js::error(format_args!(
            "no such puzzle was found in {seconds} s: relax the level, the clues or the symmetry"
        )));
    };
    let run = Generation { generator, seed, indices, limits, threads: NonZeroUsize::MIN };
    js::from_report(&run.report(index, &made))
}

fn seed_of(seed: &JsValue) -> Result<Seed> {
    if seed.is_string() || is_whole(seed) {
        return Ok(Seed::from_text(&js::spell(seed)));
    }
    Err(js::error("the seed must be a string, a bigint or a whole number below 2^53"))
}

/// The grid of `fromGrid`, with its rules.
fn given_solution(options: &Options<'_>) -> Result<Option<Puzzle>> {
    let Some(text) = options.puzzle("fromGrid")? else { return Ok(None) };
    let solution = Source::read(text, &read_options(options)?)?.record.into_puzzle();
    if options.get("size")?.is_some_and(|size: usize| size != solution.size().get()) {
        return Err(js::error(format!("size: fromGrid is {}", solution.size())));
    }
    Ok(Some(solution))
}

/// The kind of grid, without any target.
fn plain_recipe(options: &Options<'_>) -> Result<Recipe> {
    let (boxes, regions, variants) = (options.boxes()?, options.regions()?, options.variants()?);
    let stated = options.get("size")?.map(Size::new).transpose().map_err(blame("size"))?;
    let implied = boxes.map(|it| it.size()).or(regions.as_ref().map(|it| it.size()));
    let size = stated.or(implied).unwrap_or(Size::NINE);
    let mut rules = Rules::builder(size).variants(variants);
    if let Some(shape) = boxes {
        rules = rules.boxes(shape);
    }
    if let Some(regions) = regions {
        rules = rules.regions(regions);
    }
    match rules.build() {
        Err(sudoku_grid::Error::MissingRegions) => Ok(Recipe::jigsaw(size, variants)?),
        rules => Ok(Recipe::new(rules?)),
    }
}

fn with_targets(recipe: Recipe, options: &Options<'_>) -> Result<Recipe> {
    let mut recipe = recipe
        .fill(options.parse("fill")?.unwrap_or_default())
        .symmetry(options.parse("symmetry")?.unwrap_or_default());
    if let Some(level) = options.parse("level")? {
        recipe = recipe.level(level);
    }
    if let Some([least, most]) = options.get::<[f64; 2]>("rating")? {
        let rating = |number: f64| js::spell(&number.into()).parse().map_err(blame("rating"));
        recipe = recipe.rating(rating(least)?..=rating(most)?);
    }
    for technique in options.get::<Vec<String>>("needs")?.unwrap_or_default() {
        recipe = recipe.needs(technique.parse().map_err(blame("needs"))?);
    }
    if let Some([least, most]) = options.get::<[usize; 2]>("clues")? {
        recipe = recipe.clues(least..=most);
    }
    Ok(if options.flag("minimal")? { recipe.minimal() } else { recipe })
}
