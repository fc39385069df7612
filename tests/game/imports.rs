//! Works out what each source file of a crate imports, following `use` trees, inline paths and re-exports to the file
//! that defines the thing. Test code is left out, and the code of every target and feature is read.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, UseTree};

/// What each file, or each module, depends on.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

type Path = Vec<String>;
/// Gives a file's text by its path from the crate's root folder.
pub type Sources<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
struct Module {
    file: String,
    defined: BTreeSet<String>,
    /// By the name that each brings into scope.
    uses: BTreeSet<(String, Path)>,
    globs: BTreeSet<Path>,
    /// Those written in its code.
    paths: BTreeSet<Path>,
}

#[derive(Clone)]
enum Target {
    Module(Path),
    ItemIn(Path),
    Library(String),
}

/// Its modules, by their paths from the root.
pub struct Crate(BTreeMap<Path, Module>);

impl Crate {
    pub fn parse(root_file: &str, sources: Sources<'_>) -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add(Vec::new(), root_file, &syn::parse_file(&sources(root_file).unwrap()).unwrap().items, sources);
        modules
    }

    fn add(&mut self, path: Path, file: &str, items: &[Item], sources: Sources<'_>) {
        let mut reader = Reader { module: Module { file: file.into(), ..Module::default() }, in_test: false };
        for item in items {
            match item {
                Item::Mod(child) if child.attrs.iter().any(is_for_tests) => {}
                Item::Mod(child) => {
                    let path = [&path[..], &[child.ident.to_string()]].concat();
                    if let Some((_, items)) = &child.content {
                        self.add(path, file, items, sources);
                        continue;
                    }
                    let places = [".rs", "/mod.rs"].map(|ending| path.join("/") + ending);
                    let (file, text) = places.iter().find_map(|file| Some((file, sources(file)?))).expect(&places[0]);
                    self.add(path, file, &syn::parse_file(&text).expect(file).items, sources);
                }
                item => reader.visit_item(item),
            }
        }
        self.0.insert(path, reader.module);
    }

    /// What a name means in a module: several things, where targets or namespaces differ.
    fn look_up(&self, at: &Path, name: &str, asking: &mut Vec<(Path, String)>) -> Vec<Target> {
        let (module, child) = (&self.0[at], [&at[..], &[name.into()]].concat());
        let mut found = Vec::from_iter(self.0.contains_key(&child).then_some(Target::Module(child)));
        found.extend(module.defined.contains(name).then(|| Target::ItemIn(at.clone())));
        if asking.iter().any(|(module, asked)| module == at && asked == name) {
            return found;
        }
        asking.push((at.clone(), name.into()));
        for (_, path) in module.uses.iter().filter(|(used, _)| used == name) {
            found.extend(self.resolve(at, path, asking));
        }
        if found.is_empty() {
            for glob in module.globs.iter().filter(|glob| glob[0] != name) {
                for target in self.resolve(at, glob, asking) {
                    if let Target::Module(other) = target {
                        found.extend(self.look_up(&other, name, asking));
                    }
                }
            }
        }
        asking.pop();
        found
    }

    fn resolve(&self, from: &Path, path: &[String], asking: &mut Vec<(Path, String)>) -> Vec<Target> {
        let mut targets = vec![Target::Module(from.clone())];
        for (index, name) in path.iter().enumerate() {
            // A function may share its module's name, but only the module has anything inside.
            if targets.iter().any(|target| matches!(target, Target::Module(_))) {
                targets.retain(|target| matches!(target, Target::Module(_)));
            }
            let step = |target: Target| match (target, name.as_str()) {
                (Target::Module(_), "crate") => vec![Target::Module(Vec::new())],
                (Target::Module(at), "super") => vec![Target::Module(at[..at.len() - 1].into())],
                (Target::Module(at), name) if name != "self" => match self.look_up(&at, name, asking) {
                    found if !found.is_empty() => found,
                    _ if index == 0 => vec![Target::Library(name.into())],
                    // A macro made it.
                    _ => vec![Target::ItemIn(at)],
                },
                (target, _) => vec![target],
            };
            targets = targets.into_iter().flat_map(step).collect();
        }
        targets
    }

    /// What a module's paths lead to, and every module that they pass through.
    fn targets(&self, at: &Path) -> Vec<Target> {
        let (module, mut found) = (&self.0[at], Vec::new());
        let resolve = |path: &[String]| self.resolve(at, path, &mut Vec::new());
        let long = module.paths.iter().filter(|path| path.len() > 1);
        for path in module.uses.iter().map(|(_, path)| path).chain(&module.globs).chain(long) {
            found.extend((1..=path.len()).flat_map(|length| resolve(&path[..length])));
        }
        // A lone word that names a module or a library is a variable.
        let words = module.paths.iter().filter(|path| path.len() == 1 && path[0] != "super");
        found.extend(words.flat_map(|word| resolve(word)).filter(|target| matches!(target, Target::ItemIn(_))));
        found
    }

    /// The files whose items each file uses, but for those of its own ancestors.
    pub fn files(&self) -> Graph {
        let mut graph = Graph::new();
        for (at, module) in &self.0 {
            let used = self.targets(at).into_iter().filter_map(|target| match target {
                Target::ItemIn(other) if !at.starts_with(&other) => Some(self.0[&other].file.clone()),
                _ => None,
            });
            graph.entry(module.file.clone()).or_default().extend(used.filter(|file| *file != module.file));
        }
        graph
    }

    /// The other top-level modules, and those of these libraries, that each top-level module names.
    pub fn top_level(&self, libraries: &[&str]) -> Graph {
        let mut graph = Graph::new();
        for at in self.0.keys().filter(|at| !at.is_empty()) {
            let named = self.targets(at).into_iter().filter_map(|target| match target {
                Target::Module(other) | Target::ItemIn(other) => other.into_iter().next(),
                Target::Library(name) => libraries.contains(&name.as_str()).then_some(name),
            });
            graph.entry(at[0].clone()).or_default().extend(named.filter(|name| *name != at[0]));
        }
        graph
    }
}

/// The shortest way round from each node that is on a circle and on none listed before it, as `a → b → a`.
pub fn circles(graph: &Graph) -> Vec<String> {
    let mut found: Vec<Vec<&str>> = Vec::new();
    for start in graph.keys().map(String::as_str) {
        let (mut ways, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(way) = ways.pop_front().filter(|_| !found.iter().flatten().any(|node| *node == start)) {
            for next in graph.get(way[way.len() - 1]).into_iter().flatten().filter(|next| seen.insert(*next)) {
                let longer = [&way[..], &[next]].concat();
                if next == start { found.push(longer) } else { ways.push_back(longer) }
            }
        }
    }
    found.iter().map(|way| way.join(" → ")).collect()
}

fn is_for_tests(attribute: &Attribute) -> bool {
    fn needs_test(condition: &Meta) -> bool {
        let parts = |list: &syn::MetaList| {
            list.parse_args_with(syn::punctuated::Punctuated::<Meta, syn::Token![,]>::parse_terminated).unwrap()
        };
        match condition {
            Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("all") => {
                parts(list).iter().any(needs_test)
            }
            other => other.path().is_ident("test"),
        }
    }
    needs_test(&attribute.meta)
}

/// Collects a module's names and paths. A `use` inside a function counts as the module's.
struct Reader {
    module: Module,
    /// Set by an attribute, which is visited before the rest of what it is on.
    in_test: bool,
}

impl Reader {
    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outside = self.in_test;
        visit(self);
        self.in_test = outside;
    }

    fn note_path(&mut self, path: Path) {
        if !self.in_test && !path.is_empty() {
            self.module.paths.insert(path);
        }
    }

    /// A macro's arguments need not be Rust, so its paths are found by their `::`.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons, mut after_dot) = (Path::new(), 0, false);
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                TokenTree::Ident(name) if colons == 2 && !path.is_empty() => {
                    path.push(name.to_string());
                    colons = 0;
                }
                _ => {
                    self.note_path(std::mem::take(&mut path));
                    colons = 0;
                    match &token {
                        TokenTree::Ident(name) if !after_dot => path.push(name.to_string()),
                        TokenTree::Group(group) => self.note_tokens(group.stream()),
                        _ => {}
                    }
                }
            }
            // The second dot of `..` is followed by an expression, not by a field.
            after_dot = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == '.' && (mark.spacing() == Spacing::Joint || !after_dot));
        }
        self.note_path(path);
    }

    fn note_use(&mut self, before: &[String], tree: &UseTree) {
        let with =
            |name: &syn::Ident| if name == "self" { before.into() } else { [before, &[name.to_string()]].concat() };
        match tree {
            UseTree::Path(step) => self.note_use(&[before, &[step.ident.to_string()]].concat(), &step.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.note_use(before, tree)),
            UseTree::Glob(_) => _ = self.module.globs.insert(before.into()),
            UseTree::Rename(leaf) => _ = self.module.uses.insert((leaf.rename.to_string(), with(&leaf.ident))),
            UseTree::Name(leaf) => {
                let path: Path = with(&leaf.ident);
                self.module.uses.insert((path[path.len() - 1].clone(), path));
            }
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.in_test |= is_for_tests(attribute);
        visit::visit_attribute(self, attribute);
    }

    fn visit_item(&mut self, item: &Item) {
        self.scoped(|reader| {
            visit::visit_item(reader, item);
            let name = match item {
                _ if reader.in_test => return,
                Item::Use(item) => return reader.note_use(&[], &item.tree),
                Item::Fn(item) => &item.sig.ident,
                Item::Const(syn::ItemConst { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Macro(syn::ItemMacro { ident: Some(ident), .. })
                | Item::Static(syn::ItemStatic { ident, .. })
                | Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Trait(syn::ItemTrait { ident, .. })
                | Item::Type(syn::ItemType { ident, .. }) => ident,
                _ => return,
            };
            reader.module.defined.insert(name.to_string());
        });
    }

    fn visit_foreign_item_fn(&mut self, item: &syn::ForeignItemFn) {
        self.module.defined.insert(item.sig.ident.to_string());
        self.scoped(|reader| visit::visit_foreign_item_fn(reader, item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.scoped(|reader| visit::visit_impl_item(reader, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.scoped(|reader| visit::visit_trait_item(reader, item));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.scoped(|reader| visit::visit_stmt(reader, statement));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scoped(|reader| visit::visit_arm(reader, arm));
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.scoped(|reader| visit::visit_field(reader, field));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        self.scoped(|reader| visit::visit_field_value(reader, field));
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.scoped(|reader| visit::visit_variant(reader, variant));
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.visit_path(&list.path);
        self.note_tokens(list.tokens.clone());
    }
}
