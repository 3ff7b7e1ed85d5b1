//! The one error type: where it happened, why, and the way out.

use std::fmt;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, Error>;

/// Anything that can go wrong. Its text names the file, the line where there is one, the cause and the way out.
#[derive(Clone)]
pub struct Error(Box<Detail>);

#[derive(Clone, PartialEq, Eq, Default)]
pub(crate) struct Detail {
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    pub cause: String,
    pub help: Option<String>,
    /// The call was wrong, not a file: the program exits with 2.
    pub usage: bool,
}

impl Error {
    /// An error with this message, for an order or a function of your own to fail with.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(Box::new(Detail { cause: cause.to_string(), ..Detail::default() }))
    }

    pub(crate) fn detail(&self) -> &Detail {
        &self.0
    }

    /// Names the file, unless a nearer one is named already.
    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self.0.usage = false;
        self
    }

    /// Names the line, unless a nearer place is named already.
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        if self.0.file.is_none() {
            self.0.line.get_or_insert(line);
        }
        self
    }

    pub(crate) fn at(self, file: &Path, line: usize) -> Self {
        self.on_line(line).in_file(file)
    }

    /// Says which thing the cause is about, such as a layer or an object.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.cause = format!("{subject}: {}", self.0.cause);
        self
    }

    pub(crate) fn help(mut self, help: impl fmt::Display) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    pub(crate) fn usage(mut self) -> Self {
        self.0.usage = self.0.file.is_none();
        self
    }

    /// A name that is not one of `known`, with the nearest of those as the suggestion.
    pub(crate) fn unknown<S: AsRef<str>>(kind: &str, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        const MOST_LISTED: usize = 24;
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).filter(|name| !name.is_empty()).collect();
        let mut list = known[..known.len().min(MOST_LISTED)].join(", ");
        if known.len() > MOST_LISTED {
            list += ", ...";
        }
        let name = excerpt(name);
        let help = match nearest(&name, &known).filter(|near| *near != name) {
            Some(near) => format!("did you mean `{near}`? Known: {list}"),
            None if known.is_empty() => format!("there is no {kind} to choose from"),
            None => format!("known: {list}"),
        };
        Self::new(format!("unknown {kind} `{name}`")).help(help)
    }

    pub(crate) fn cannot_write(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(format!("cannot write: {cause}"))
            .in_file(path)
            .help("choose a folder that is writable and has room")
    }
}

/// The known name that `name` most likely misspells.
pub(crate) fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = name.to_lowercase();
    let distances =
        known.iter().map(|known| (strsim::damerau_levenshtein(&name, &known.to_lowercase()), *known));
    distances.min().filter(|(distance, _)| *distance <= name.len().div_ceil(3)).map(|(_, known)| known)
}

/// Enough of a user's text to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST: usize = 80;
    text.char_indices().nth(MOST).map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// Escapes the control codes that a terminal would act on. The escapes are JSON's, so JSON keeps its values.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() && letter != '\n' && letter != '\t' {
            shown += &format!("\\u{:04x}", u32::from(letter));
        } else {
            shown.push(letter);
        }
    }
    shown
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Detail { file, line, cause, help, .. } = &*self.0;
        let mut text = match (file, line) {
            (Some(file), Some(line)) => format!("{}:{line}: {cause}", file.display()),
            (Some(file), None) => format!("{}: {cause}", file.display()),
            (None, _) => cause.clone(),
        };
        if let Some(help) = help {
            text += &format!("\n  help: {help}");
        }
        out.write_str(&printable(&text))
    }
}

// `?` in a test or in `main` prints this form, so it has to read well too.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

/// Prints a message on standard error. A failure to print is ignored.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn tell(message: impl std::fmt::Display) {
    let _ = std::io::Write::write_all(
        &mut std::io::stderr(),
        (printable(&message.to_string()) + "\n").as_bytes(),
    );
}
