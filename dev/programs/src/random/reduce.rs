//! Makes a failing program as small as it will go.

use super::tree::{Role, Tree};

/// The child to take at each level, on the way down to a piece.
type Path = Vec<usize>;

/// Shrinks `program` for as long as `still_fails` accepts the text. Some of the texts that it is
/// shown do not compile.
pub fn reduce(mut program: Tree, mut still_fails: impl FnMut(&str) -> bool) -> Tree {
    loop {
        let before: usize = size(&program);
        // Statements go first, since each takes many values with it.
        for values in [false, true] {
            shrink(&mut program, &mut Vec::new(), values, &mut still_fails);
            let pruned: Tree = without_unused(program.clone());
            if pruned != program && still_fails(&pruned.to_string()) {
                program = pruned;
            }
        }
        if size(&program) == before {
            return program;
        }
    }
}

fn shrink(
    program: &mut Tree,
    path: &mut Path,
    values: bool,
    still_fails: &mut impl FnMut(&str) -> bool,
) {
    let piece: Tree = at(program, path).clone();
    let is_unused: bool = piece.is_unused_in(&program.to_string());
    if is_unused {
        return;
    }
    if values != (piece.role == Role::Statements) {
        for simpler in piece.stand_ins() {
            *at(program, path) = simpler;
            if still_fails(&program.to_string()) {
                return shrink(program, path, values, still_fails);
            }
            *at(program, path) = piece.clone();
        }
    }
    // Backwards, so that callers shrink before the functions that they may stop calling.
    for child in (0..piece.children.len()).rev() {
        path.push(child);
        shrink(program, path, values, still_fails);
        path.pop();
    }
}

fn at<'a>(program: &'a mut Tree, path: &[usize]) -> &'a mut Tree {
    path.iter().fold(program, |piece, &child| &mut piece.children[child])
}

fn size(piece: &Tree) -> usize {
    piece.to_string().len()
}

fn without_unused(mut program: Tree) -> Tree {
    fn prune(piece: &mut Tree, program: &str) {
        if piece.is_unused_in(program) {
            *piece = Tree::fixed("");
        }
        piece.children.iter_mut().for_each(|child| prune(child, program));
    }
    loop {
        let text: String = program.to_string();
        prune(&mut program, &text);
        if size(&program) == text.len() {
            return program;
        }
    }
}

impl Tree {
    fn is_unused_in(&self, program: &str) -> bool {
        let Role::Definition(name) = &self.role else { return false };
        program.split(|c: char| !c.is_alphanumeric()).filter(|word| word == name).count() == 1
    }

    /// Shorter pieces that could take this one's place.
    fn stand_ins(&self) -> Vec<Tree> {
        let plainest: Vec<String> = match &self.role {
            Role::Fixed | Role::Definition(_) => return Vec::new(),
            Role::Statements => vec![String::new()],
            Role::Condition => vec!["true".into(), "false".into()],
            Role::Value(int) => vec![format!("1{int}")],
        };
        let plainest = plainest.into_iter().map(|text| Tree::new(self.role.clone(), text, []));
        let is_list: bool = self.text.chars().all(|c| c == '$');
        let parts = self.children.iter().filter(|child| child.role == self.role && !is_list);
        plainest.chain(parts.cloned()).filter(|simpler| size(simpler) < size(self)).collect()
    }
}
