//! Imports run one way: down the layers, and with no circle among the files of `glmm` and `suite`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::iter::Peekable;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree, token_stream};

/// Each imports only from those before it.
const LAYERS: [&str; 14] = [
    "catalogue",
    "literal",
    "spreadsheet",
    "input",
    "shelf",
    "golden",
    "numeric",
    "glmm",
    "data",
    "spec",
    "suite",
    "check",
    "report",
    "cli",
];

const WITHOUT_CIRCLES: [&str; 2] = ["glmm", "suite"];

/// A path, such as `["glmm", "fit", "Fit"]`.
type Segments = Vec<String>;
type Tokens = Peekable<token_stream::IntoIter>;

/// The paths that a file writes outside its tests. They are read from tokens, so macros hide none.
#[derive(Default)]
struct File {
    /// What each `use` brings in, by the name that it gets.
    imports: Vec<(String, Segments)>,
    in_code: Vec<Segments>,
}

fn take(tokens: &mut Tokens, text: &str) -> bool {
    tokens
        .next_if(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
        .is_some()
}

fn is_braced(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// Reads `a::b::{c, d as e}`, as far as it goes.
fn read_paths(tokens: &mut Tokens, mut path: Segments) -> Vec<(String, Segments)> {
    loop {
        if let Some(TokenTree::Group(list)) = tokens.next_if(is_braced) {
            let (mut list, mut paths) = (list.stream().into_iter().peekable(), Vec::new());
            while list.peek().is_some() {
                paths.extend(read_paths(&mut list, path.clone()));
                list.next();
            }
            return paths;
        }
        let is_segment =
            |token: &TokenTree| matches!(token, TokenTree::Ident(_)) || token.to_string() == "*";
        let Some(segment) = tokens.next_if(is_segment) else { break };
        path.extend(Some(segment.to_string()).filter(|name| name != "self" || path.is_empty()));
        if !(take(tokens, ":") && take(tokens, ":")) {
            break;
        }
    }
    let alias = take(tokens, "as").then(|| tokens.next().unwrap().to_string());
    Vec::from_iter(alias.or(path.last().cloned()).map(|name| (name, path)))
}

impl File {
    fn read(&mut self, source: TokenStream) {
        let mut tokens = source.into_iter().peekable();
        while let Some(token) = tokens.peek().cloned() {
            if take(&mut tokens, "use") {
                self.imports.extend(read_paths(&mut tokens, Vec::new()));
            } else if take(&mut tokens, "mod") {
                tokens.next();
            } else if let TokenTree::Ident(_) = token {
                self.in_code.extend(read_paths(&mut tokens, Vec::new()).into_iter().map(|p| p.1));
            } else if let Some(TokenTree::Group(group)) = tokens.next() {
                match group.to_string().replace(' ', "").as_str() {
                    "[cfg(test)]" => {
                        tokens.find(|token| is_braced(token) || token.to_string() == ";");
                    }
                    "(super)" | "(crate)" => {}
                    _ => self.read(group.stream()),
                }
            }
        }
    }
}

/// The files of a crate, by the paths of their modules.
struct Crate(BTreeMap<Segments, File>);

impl Crate {
    fn of<'a>(sources: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let read = |(name, text): (&str, &str)| {
            let module = name.trim_end_matches(".rs").split('/').filter(|part| *part != "mod");
            let mut file = File::default();
            file.read(text.parse().unwrap());
            (module.map(str::to_owned).collect(), file)
        };
        Self(sources.into_iter().map(read).collect())
    }

    fn ours() -> Self {
        let (root, mut sources) = (Path::new("src"), Vec::new());
        let mut folders = vec![root.to_owned()];
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
                if path.file_stem().unwrap() == "tests" || ["lib.rs", "main.rs"].contains(&&*name) {
                    continue;
                } else if path.is_dir() {
                    folders.push(path);
                } else if name.ends_with(".rs") {
                    sources.push((name, fs::read_to_string(path).unwrap()));
                }
            }
        }
        Self::of(sources.iter().map(|(name, text)| (name.as_str(), text.as_str())))
    }

    fn child(&self, module: &[String], name: &str) -> Option<Segments> {
        Some([module, &[name.to_owned()]].concat()).filter(|child| self.0.contains_key(child))
    }

    /// A path written in a module, from the crate's root. `None` if it leads out of the crate.
    fn absolute(&self, module: &[String], path: &[String]) -> Option<Segments> {
        let (first, rest) = path.split_first()?;
        let imported = || self.0[module].imports.iter().find(|(name, _)| name == first);
        match first.as_str() {
            "crate" => Some(rest.to_vec()),
            "self" => Some([module, rest].concat()),
            "super" => {
                let up = path.iter().take_while(|segment| *segment == "super").count();
                Some([&module[..module.len() - up], &path[up..]].concat())
            }
            _ if !rest.is_empty() && self.child(module, first).is_some() => {
                Some([module, path].concat())
            }
            _ => {
                let (_, import) = imported().filter(|(_, import)| import[0] != *first)?;
                self.absolute(module, &[import, rest].concat())
            }
        }
    }

    /// The module that defines what an absolute path names, behind any re-exports.
    fn home(&self, path: &[String]) -> Segments {
        let depth = (1..=path.len()).take_while(|&n| self.0.contains_key(&path[..n])).count();
        let (module, item) = path.split_at(depth);
        assert!(depth > 0, "crate::{} names no layer", path.join("::"));
        assert!(item != ["*"], "{} hides what is imported", path.join("::"));
        self.absolute(module, item).map_or(module.to_vec(), |source| self.home(&source))
    }

    /// The absolute paths that a module needs. To hand on an item of its own files is not to need it.
    fn needs(&self, module: &[String]) -> impl Iterator<Item = Segments> {
        let file = &self.0[module];
        let imports = file.imports.iter().filter_map(|(_, path)| self.absolute(module, path));
        (imports.filter(|path| !path.starts_with(module)))
            .chain(file.in_code.iter().filter_map(|path| self.absolute(module, path)))
    }

    fn upward_imports(&self) -> BTreeSet<String> {
        let height = |path: &[String]| {
            let layer = LAYERS.iter().position(|layer| *layer == path[0]);
            layer.unwrap_or_else(|| panic!("`{}` has no place in LAYERS", path[0]))
        };
        let mut found = BTreeSet::new();
        for module in self.0.keys() {
            let own = height(module);
            let upward = self.needs(module).filter(|path| height(path) > own);
            found.extend(upward.map(|path| format!("{} -> {}", module.join("::"), path[0])));
        }
        found
    }

    /// Each import that lies on a circle.
    fn circular_imports(&self) -> Vec<String> {
        let homes = |module: &Segments| -> BTreeSet<_> {
            self.needs(module).map(|path| self.home(&path)).filter(|home| home != module).collect()
        };
        let modules = self.0.keys().filter(|module| WITHOUT_CIRCLES.contains(&&*module[0]));
        let graph: BTreeMap<_, _> = modules.map(|module| (module, homes(module))).collect();
        let leads = |from: &Segments, to: &Segments| {
            let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
            while let Some(module) = open.pop() {
                open.extend(graph.get(module).into_iter().flatten().filter(|m| seen.insert(*m)));
            }
            seen.contains(to)
        };
        let imports = graph.iter().flat_map(|(from, homes)| homes.iter().map(move |to| (from, to)));
        (imports.filter(|(from, to)| leads(to, from)))
            .map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::")))
            .collect()
    }
}

#[test]
fn no_layer_imports_from_a_later_one() {
    let ours = Crate::ours();
    assert!(LAYERS.iter().all(|layer| ours.child(&[], layer).is_some()));
    let found = ours.upward_imports();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_files_import_each_other() {
    let found = Crate::ours().circular_imports();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn planted_imports_are_found() {
    let planted = Crate::of([
        ("glmm/mod.rs", "mod a; mod b; mod c; pub use a::A; pub use b::{B as Renamed}; use c::C;"),
        ("glmm/a.rs", "use super::{C, Renamed}; #[cfg(test)] mod tests { use crate::cli::x; }"),
        ("glmm/b/mod.rs", "mod inner; pub(super) use inner::B;"),
        ("glmm/b/inner.rs", "fn f() { println!(\"{}\", super::super::A::new()); }"),
        ("glmm/c.rs", "/// See [`crate::check`].\nuse crate::{suite::{self}};"),
        ("suite/mod.rs", ""),
    ]);
    assert_eq!(Vec::from_iter(planted.upward_imports()), ["glmm::c -> suite"]);
    assert_eq!(
        planted.circular_imports(),
        ["glmm::a -> glmm::b::inner", "glmm::b::inner -> glmm::a"]
    );
}
