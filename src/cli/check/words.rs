//! The arguments of a check, said back: as its scope, and as a command for one case.

use std::path::Path;

use super::{Args, Bound};
use crate::check::{Corpus, Entry, Tolerance};
use crate::report::{Scope, Standard};

fn path(path: impl AsRef<Path>) -> String {
    path.as_ref().display().to_string()
}

fn typed(bound: &Option<Bound>) -> Option<String> {
    bound.as_ref().map(|Bound(_, text)| text.clone())
}

impl Args {
    pub(super) fn scope(&self, corpus: &Corpus) -> Scope {
        let standard = self.baseline.as_ref().map(path).map(Standard::Baseline);
        let recording = self.write_baseline.as_ref().map(path).map(Standard::Recording);
        Scope {
            goldens: self.golden.iter().map(path).collect(),
            filters: self.select.filter.clone(),
            tags: self.select.tag.clone(),
            families: self.select.family.iter().map(ToString::to_string).collect(),
            selected: corpus.selected(),
            total: corpus.total(),
            passed_over: corpus.passed_over(),
            tolerance: self.tolerance_in_words(),
            require_all: self.require_all,
            has_optional_families: corpus.has_optional_families(),
            standard: standard.or(recording).unwrap_or(Standard::Tolerance),
        }
    }

    fn tolerance_in_words(&self) -> String {
        if self.exact {
            return "exact, to half a unit of the golden's last digit".to_owned();
        }
        let [given, estimates, objectives] = Tolerance::DEFAULT_EXPONENTS;
        let rtol = typed(&self.rtol).unwrap_or(format!("1e{given}"));
        let fits = typed(&self.fit_rtol).or(typed(&self.rtol));
        let fits =
            fits.unwrap_or(format!("1e{estimates}, and 1e{objectives} for their log-likelihoods"));
        format!(
            "rtol {rtol} (in fits {fits}), atol {}",
            typed(&self.atol).as_deref().unwrap_or("0")
        )
    }

    /// The command under test.
    pub(super) fn command(&self) -> impl Iterator<Item = String> {
        self.source.command.iter().map(|word| word.display().to_string())
    }

    /// This command, for one case and without a baseline.
    pub(super) fn reproduce(&self, entry: &Entry) -> String {
        let options = self.golden.iter().map(|golden| ("--golden", Some(path(golden)))).chain([
            ("--filter", Some(globset::escape(&entry.name.replace('\\', r"\\")))),
            ("--rtol", typed(&self.rtol)),
            ("--fit-rtol", typed(&self.fit_rtol)),
            ("--atol", typed(&self.atol)),
            ("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
            ("--results", self.source.results.as_ref().map(path)),
            ("--adapter", self.source.adapter.map(|adapter| adapter.name.to_owned())),
        ]);
        let mut words = vec!["glmm-oracle".to_owned(), "check".to_owned()];
        words.extend(self.exact.then(|| "--exact".to_owned()));
        for (flag, value) in options {
            match value {
                // As a word of its own, it would be taken for an option.
                Some(value) if value.starts_with('-') => words.push(format!("{flag}={value}")),
                Some(value) => words.extend([flag.to_owned(), value]),
                None => {}
            }
        }
        words.extend(self.source.command.first().map(|_| "--".to_owned()));
        shell_line(words.into_iter().chain(self.command()))
    }
}

pub(super) fn shell_line(words: impl Iterator<Item = String>) -> String {
    let words: Vec<_> = words.collect();
    let line = shlex::Quoter::new().allow_nul(true).join(words.iter().map(String::as_str));
    line.expect("only a NUL can fail, and it is allowed")
}
