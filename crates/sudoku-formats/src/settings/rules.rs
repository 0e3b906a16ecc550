//! The words with which files state rules, including the rules that we lack.

use sudoku_grid::{ConstraintKind, Variants};

use crate::fault::{Fault, excerpt};
use crate::names::{holds_any, is_among, is_null, simplify};

const SUPPORTED: [(&str, Variants); 4] = [
    ("diagonal diagonals sudokux xsudoku x", Variants::DIAGONAL),
    ("windoku hyper hypersudoku", Variants::WINDOKU),
    ("jigsaw irregular", Variants::JIGSAW),
    ("latin latinsquare", Variants::LATIN),
];
/// Other words for some kinds of constraint.
const KINDS: [(&str, ConstraintKind); 3] = [
    ("killer killersudoku cages", ConstraintKind::CAGE),
    ("thermometer", ConstraintKind::THERMO),
    ("disjoint", ConstraintKind::DISJOINT_GROUPS),
];
/// Words that add nothing to the usual rules.
const CLASSIC: &str = "classic standard normal regular plain default vanilla basic traditional";
const FILLERS: &str = "sudoku rules apply and square row rows column columns box boxes \
    simple easy medium intermediate hard expert extreme";
/// Any word with one of these parts names a rule.
const STEMS: &str = "killer cage thermo knight antiking antiqueen kropki renban whisper sandwich \
    palindrom consecutive diagonal disjoint skyscraper quadruple windoku hypersudoku jigsaw \
    sudokux xsudoku samurai futoshiki kenken calcudoku greaterthan inequalit evenodd oddeven \
    betweenline regionsum extraregion extrahouse entropic modularline zipper nabner lockout \
    indexer xsum doublearrow fogofwar foglight asterisk girandola argyle centerdot centredot \
    coloursudoku";
/// These name a rule only as whole words.
const WORDS: &str = "arrow arrows xv fog hyper irregular latin latinsquare";
/// These are also the names of plain data, and state a rule only with a list.
const LIST_NAMES: &str = "even odd evens odds minimum maximum difference ratio dots clone clones \
    negative sums whitedots blackdots oddcells evencells";

/// What a word for a rule stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    Houses(Variants),
    Kind(ConstraintKind),
}

const USUAL: Rule = Rule::Houses(Variants::empty());

/// What the name of a member, column or field says about its value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It lists rules, so every word must be understood: `rules`, `variant`.
    Rules,
    /// It may name rules or anything else: `type`, `category`.
    Kind,
    /// It is a rule, which holds unless the value denies it: `antiknight`, `cages`.
    Rule,
    /// It is a rule if the value is a list.
    List,
}

/// `None` for the name of plain data.
pub(super) fn role_of(simple: &str) -> Option<Role> {
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| simple.ends_with(ending));
    Some(match simple {
        _ if holds_any(simple, "symmetr") => return None,
        _ if is_rule(without_affixes(simple)) => Role::Rule,
        _ if is_among(simple, "variant variants constraint ruleset") => Role::Rules,
        _ if ends_with(&["rules", "constraints"]) => Role::Rules,
        _ if ends_with(&["type", "variant", "variation", "rule"]) => Role::Kind,
        _ if is_among(simple, "kind mode category style") => Role::Kind,
        _ => is_among(simple, LIST_NAMES).then_some(Role::List)?,
    })
}

/// Whether all that stands under this name is a rule.
pub(crate) fn lists_rules(simple: &str) -> bool {
    role_of(simple) == Some(Role::Rules)
}

/// `diagonal` for `isdiagonal` or `diagonalconstraint`.
fn without_affixes(simple: &str) -> &str {
    let rest = ["is", "has", "use"].iter().find_map(|it| simple.strip_prefix(it)).unwrap_or(simple);
    ["constraint", "rule", "enabled"].iter().find_map(|it| rest.strip_suffix(it)).unwrap_or(rest)
}

fn is_rule(simple: &str) -> bool {
    holds_any(simple, STEMS) || is_among(simple, WORDS)
}

/// Whether a word names a rule, supported or not.
pub(crate) fn is_rule_word(word: &str) -> bool {
    is_rule(&simplify(word))
}

/// Whether a value says that there is no such thing.
pub(crate) fn is_off(value: &str) -> bool {
    let bare = value.trim_matches(|c: char| c.is_whitespace() || "[]{}\"',;".contains(c));
    bare.is_empty() || is_null(bare) || is_among(bare, "false no n off 0 0.0 n/a -")
}

pub(super) fn is_on(value: &str) -> bool {
    is_among(value.trim_matches([' ', '"', '\'', ',', ';']), "true yes y on 1 1.0")
}

/// The rule that a name such as `is_diagonal` switches on.
pub(super) fn switched_on(name: &str) -> Option<Rule> {
    understood(without_affixes(&simplify(name))).filter(|_| !name.ends_with(['+', '-']))
}

pub(crate) fn understood(simple: &str) -> Option<Rule> {
    let supported = SUPPORTED.iter().find(|(names, _)| is_among(simple, names));
    let is_size = simple.split('x').all(|side| side.parse::<u8>().is_ok()) && simple.contains('x');
    let adds_nothing = is_size || is_among(simple, CLASSIC) || is_among(simple, FILLERS);
    let houses = supported.map(|&(_, variant)| Rule::Houses(variant));
    houses.or(adds_nothing.then_some(USUAL)).or_else(|| kind_named(simple).map(Rule::Kind))
}

pub(crate) fn kind_named(simple: &str) -> Option<ConstraintKind> {
    let letters = |kind: &ConstraintKind| kind.name().bytes().filter(|&byte| byte != b'-');
    let other = KINDS.iter().find(|(names, _)| is_among(simple, names)).map(|&(_, kind)| kind);
    other.or_else(|| ConstraintKind::all().find(|kind| letters(kind).eq(simple.bytes())))
}

/// The rules in a list of words, if it states any, or that they are the classic ones.
///
/// A word that is not understood is a fault if the list `is_strict` or has any word for a rule.
pub(super) fn parse(list: &str, is_strict: bool) -> Result<Option<Vec<Rule>>, Fault> {
    let is_gap = |c: char| c.is_whitespace() || ",;|/&:()[]{}\"'".contains(c);
    let words = list.split(is_gap).filter(|word| word.contains(char::is_alphanumeric));
    let meaning = |word: &str| match understood(&simplify(word))? {
        // `diagonal+` and `diagonal-` are one diagonal each.
        _ if word.ends_with(['+', '-']) => None,
        // Under `type`, a word such as `sum` or `even` may mean anything.
        Rule::Kind(_) if !is_strict && !is_rule_word(word) => None,
        rule => Some(rule),
    };
    let is_kind = |word: &&str| matches!(meaning(word), Some(Rule::Kind(_)));
    let mut unknown = words.clone().filter(|word| meaning(word).is_none());
    let named = || unknown.clone().find(|word| is_rule_word(word));
    // Among objects, a kind is a part of another program's list of cages or lines.
    let listed = || words.clone().find(is_kind).filter(|_| list.contains('{'));
    if let Some(rule) = named().or_else(listed) {
        return Err(refusal(rule));
    }
    match unknown.next() {
        Some(word) if is_strict || words.clone().any(is_rule_word) => {
            // One word of a phrase would not say what was meant.
            let mut phrases = list.split([',', ';', '[', ']', '"']).map(str::trim);
            Err(refusal(phrases.find(|phrase| phrase.contains(word)).unwrap_or(word)))
        }
        Some(_) => Ok(None),
        None => {
            let rules = Vec::from_iter(words.clone().filter_map(meaning));
            let says_classic = || words.clone().any(|word| is_among(word, CLASSIC));
            // A lone X may be the name of any kind.
            let names_a_rule = rules.iter().any(|&it| it != USUAL) && !is_among(list.trim(), "x");
            Ok((is_strict || names_a_rule || says_classic()).then_some(rules))
        }
    }
}

/// Why a puzzle with this rule is refused.
pub(crate) fn refusal(rule: &str) -> Fault {
    match simplify(rule) {
        name if holds_any(&name, "killer cage") && !name.starts_with("little") => Fault::Killer,
        name if name.contains("samurai") => Fault::Samurai,
        _ => Fault::UnknownRule(excerpt(rule)),
    }
}
