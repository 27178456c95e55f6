use std::fmt;

/// The result of reading something that may be malformed.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What is wrong with a file or a request, and where. It prints as `level.txt:3: the cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: Option<String>,
    line: Option<usize>,
    cause: String,
    undecided: bool,
}

impl Error {
    /// An error with no place yet. The cause says what is wrong and, if it can, the way out.
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, line: None, cause: cause.to_string(), undecided: false }
    }

    /// Names the line, counted from 1.
    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Names the file, unless one is named already: the fault may be in a file that it refers to.
    pub(crate) fn in_file(mut self, file: &str) -> Self {
        self.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Whether the file is sound but leaves a choice to the options, such as what a wall is.
    /// [`contents`](crate::contents) lists what there is to choose from.
    pub fn is_undecided(&self) -> bool {
        self.undecided
    }

    pub(crate) fn undecided(self) -> Self {
        Self { undecided: true, ..self }
    }

    /// Says in which part of a file, or in which other file, the fault lies.
    pub(crate) fn within(self, part: impl fmt::Display) -> Self {
        Self { undecided: self.undecided, ..Self::new(format_args!("{part}: {self}")) }
    }
}

impl From<gridway::Error> for Error {
    fn from(error: gridway::Error) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}
