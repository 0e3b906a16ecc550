//! Languages from files of texts, and the built-in files.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::Arc;

use sudoku_grid::marks::{Phrase, Wording, fill};
use toml::de::DeTable;

use super::{Language, Text};
use crate::Error;
use crate::text::check_printable;

const BUILT_IN: [(&str, &str); 7] = [
    ("en", ""),
    ("de", include_str!("../../languages/de.toml")),
    ("es", include_str!("../../languages/es.toml")),
    ("fr", include_str!("../../languages/fr.toml")),
    ("it", include_str!("../../languages/it.toml")),
    ("nl", include_str!("../../languages/nl.toml")),
    ("pt", include_str!("../../languages/pt.toml")),
];

/// In characters. A page holds about as many.
const LONGEST_TEXT: usize = 3000;

impl Language {
    /// Reads a file like that of [`to_toml`](Self::to_toml). The texts that it lacks stay English.
    pub fn from_toml(file: &str) -> Result<Self, Error> {
        let fault = |at: usize, cause: &str| {
            let line = 1 + file.bytes().take(at).filter(|&byte| byte == b'\n').count();
            Error::BadText(format!("line {line}: {cause}"))
        };
        let table = DeTable::parse(file)
            .map_err(|error| fault(error.span().unwrap_or_default().start, error.message()))?;
        let (mut language, english) = (Self::default(), Self::default().all_texts());
        for (key, value) in table.get_ref() {
            let text = value.get_ref().as_str();
            let text = text.ok_or_else(|| Error::BadText("give a text in quotes".to_owned()));
            text.and_then(|text| language.replace(key.get_ref(), text, &english)).map_err(
                |error| fault(key.span().start, &format!("`{}`: {error}", key.get_ref())),
            )?;
        }
        Ok(language)
    }

    /// Every text with its key, as a file to translate or change.
    pub fn to_toml(&self) -> String {
        let line = |(key, text): (String, String)| {
            let escapes = [("\\", "\\\\"), ("\"", "\\\""), ("\n", "\\n"), ("\r", "\\r")];
            let text = escapes.iter().fold(text, |text, (raw, escaped)| text.replace(raw, escaped));
            format!("{key} = \"{text}\"\n")
        };
        self.all_texts().into_iter().map(line).collect()
    }

    /// Unstable, for the toolkit: replaces one text, which must keep its placeholders, such as `{n}`.
    #[doc(hidden)]
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Error> {
        self.replace(key, text, &Self::default().all_texts())
    }

    fn replace(
        &mut self,
        key: &str,
        text: &str,
        english: &[(String, String)],
    ) -> Result<(), Error> {
        let Some((_, english)) = english.iter().find(|(known, _)| known == key) else {
            let cause = "no text has this key: `sudoku book --texts en` lists them all";
            return Err(Error::BadText(cause.to_owned()));
        };
        if text.chars().count() > LONGEST_TEXT {
            return Err(Error::BadText(format!("it may have at most {LONGEST_TEXT} characters")));
        }
        check_printable(text)?;
        if placeholders(text) != placeholders(english) {
            return Err(Error::BadText(format!("keep the same names in braces as {english:?}")));
        }
        Arc::make_mut(&mut self.texts).insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn all_texts(&self) -> Vec<(String, String)> {
        let own = Text::ALL.iter().map(|&text| (text.key().to_owned(), self.say(text, &[])));
        own.chain(Phrase::all().map(|it| (it.key(), fill(self.text(it), &[])))).collect()
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        match BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(code)) {
            Some((_, file)) => Self::from_toml(file),
            None => Err(Error::UnknownLanguage(code.to_owned())),
        }
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new kind of constraint need not wait for its translations, but gets them all together.
    #[test]
    fn translations_lack_only_the_rules_of_kinds_that_none_has() {
        let languages = BUILT_IN[1..].iter().map(|(code, _)| code.parse::<Language>().unwrap());
        let languages = Vec::from_iter(languages);
        for (key, _) in Language::default().all_texts() {
            let translated = languages.iter().filter(|it| it.texts.contains_key(&key)).count();
            let is_new_kind = translated == 0 && key.starts_with("rule-");
            assert!(translated == languages.len() || is_new_kind, "{key}");
        }
        for language in languages {
            let read_back = Language::from_toml(&language.to_toml()).unwrap();
            assert_eq!(read_back.all_texts(), language.all_texts());
        }
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_by_its_line() {
        let file = "page = \"S. {n}\"\nrule-ratio = 'Ä{marked} {n}'\n";
        for (at, _) in file.char_indices() {
            for odd in ["{", "}", "|", "\"", "\\", "\n", "\0", "[", "é"] {
                let damaged = [&file[..at], odd, &file[at..]].concat();
                match Language::from_toml(&damaged) {
                    Ok(it) => assert!(it.say(Text::Page, &[("n", "7")]).contains('7'), "{damaged}"),
                    Err(error) => assert!(error.to_string().starts_with("line "), "{damaged}"),
                }
            }
        }
    }

    #[test]
    fn a_faulty_text_is_named_by_line_and_key() {
        let fault = |file| Language::from_toml(file).unwrap_err().to_string();
        assert!(fault("\nnam = 'x'").starts_with("line 2: `nam`: no text has this key"));
        assert_eq!(fault("name = 1"), "line 1: `name`: give a text in quotes");
        for file in ["page = 'Seite'", "page = 'Seite {m}'", "page = '{n} {'"] {
            assert_eq!(
                fault(file),
                r#"line 1: `page`: keep the same names in braces as "page {n}""#
            );
        }
    }
}
