//! What a line of a query file, or one typed at the prompt, asks for.

use wordladder::text::{Line, excerpt, is_blank, is_comment, unquote};

const HEADERS: [[&str; 2]; 4] =
    [["from", "to"], ["source", "target"], ["word1", "word2"], ["start", "end"]];
const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Debug, PartialEq)]
pub enum Query {
    Pair(String, String),
    /// The text after the colon.
    Command(String),
    Malformed(String),
    /// Something was skipped or guessed.
    Note(String),
}

/// The words of a line, split by blanks, commas, semicolons and arrows, and without their quotes.
pub fn words(line: &str) -> Vec<&str> {
    // A spreadsheet quotes a whole line that sits in one cell.
    let unquoted = unquote(line.trim_matches(|c| is_blank(c) || DELIMITERS.contains(&c)));
    let line = if unquoted.contains(['"', '“']) { line } else { unquoted };
    let fields = line
        .split("->")
        .flat_map(|part| part.split(|c| is_blank(c) || DELIMITERS.contains(&c) || c == '→'));
    fields.map(unquote).filter(|word| !word.is_empty() && *word != "\"").collect()
}

/// A word that has been read on a line of its own.
struct LoneWord {
    line: usize,
    word: String,
    /// False after a blank line: `quit` may still be the last word, but can no longer start a pair.
    may_pair: bool,
}

impl LoneWord {
    fn is_farewell(&self) -> bool {
        matches!(
            self.word.trim_start_matches(['/', '\\', '.', '!']).to_lowercase().as_str(),
            "quit" | "exit"
        )
    }

    fn complaint(self) -> (usize, Query) {
        (self.line, Query::Malformed(format!("{} needs a second word", excerpt(&self.word))))
    }
}

/// Turns lines into queries, each with its line number. Two lines of one word each make one query.
#[derive(Default)]
pub struct QueryReader {
    waiting: Option<LoneWord>,
    is_past_header: bool,
    columns: Option<Columns>,
}

impl QueryReader {
    /// The word that waits for its partner.
    pub fn waiting_word(&self) -> Option<&str> {
        self.waiting.as_ref().map(|lone| lone.word.as_str())
    }

    /// For typed lines, where nothing is a header.
    pub fn for_typing() -> Self {
        Self { is_past_header: true, ..Self::default() }
    }

    pub fn read(&mut self, line: &Line) -> Vec<(usize, Query)> {
        match &line.text {
            Ok(text) => self.read_text(line.number, text),
            Err(error) => self.after_lone_word(line.number, Query::Malformed(error.to_string())),
        }
    }

    pub fn read_text(&mut self, number: usize, text: &str) -> Vec<(usize, Query)> {
        if is_comment(text) {
            return Vec::new();
        }
        if let Some(command) = text.trim_matches(is_blank).strip_prefix(':') {
            return self.after_lone_word(number, Query::Command(command.to_owned()));
        }
        if !self.is_past_header
            && let Some(columns) = Columns::headed_by(text)
        {
            self.columns = Some(columns);
            let note = format!("skipped the header (line {number}: {})", excerpt(text));
            return self.after_lone_word(number, Query::Note(note));
        }
        if let Some(query) = self.columns.and_then(|columns| columns.query_in(text)) {
            return self.after_lone_word(number, query);
        }
        let query = match without_link(words(text))[..] {
            [] => return self.blank_line(),
            [word] => return self.lone_word(number, word),
            [from, to] => Query::Pair(from.to_owned(), to.to_owned()),
            ref many => Query::Malformed(format!(
                "expected two words, found {}: {}",
                many.len(),
                excerpt(text.trim())
            )),
        };
        self.after_lone_word(number, query)
    }

    /// What is left to say at the end of the input.
    pub fn finish(&mut self) -> Option<(usize, Query)> {
        self.waiting.take().filter(|lone| !lone.is_farewell()).map(LoneWord::complaint)
    }

    fn after_lone_word(&mut self, number: usize, query: Query) -> Vec<(usize, Query)> {
        // A title above the header is malformed, but does not make the header a query.
        self.is_past_header |= !matches!(query, Query::Malformed(_));
        self.waiting.take().map(LoneWord::complaint).into_iter().chain([(number, query)]).collect()
    }

    fn blank_line(&mut self) -> Vec<(usize, Query)> {
        if let Some(lone) = &mut self.waiting {
            lone.may_pair = false;
        }
        self.waiting
            .take_if(|lone| !lone.is_farewell())
            .map(LoneWord::complaint)
            .into_iter()
            .collect()
    }

    fn lone_word(&mut self, number: usize, word: &str) -> Vec<(usize, Query)> {
        if let Some(first) = self.waiting.take_if(|lone| lone.may_pair) {
            return self.after_lone_word(first.line, Query::Pair(first.word, word.to_owned()));
        }
        let earlier =
            self.waiting.replace(LoneWord { line: number, word: word.to_owned(), may_pair: true });
        earlier.map(LoneWord::complaint).into_iter().collect()
    }
}

/// Where a header has put the two words of a pair.
#[derive(Clone, Copy)]
struct Columns {
    delimiter: char,
    from: usize,
    to: usize,
}

impl Columns {
    /// Split by spaces, `start end` is a query and no header.
    fn headed_by(line: &str) -> Option<Self> {
        let inner = line.trim_matches(|c| is_blank(c) || DELIMITERS.contains(&c));
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| inner.contains(delimiter))?;
        let mut names = cells(line, delimiter);
        // A spreadsheet quotes a whole line that sits in one cell.
        if let [only] = names[..] {
            names = cells(only, delimiter);
        }
        let place = |name: &str| {
            names.iter().position(|cell| cell.replace([' ', '_'], "").eq_ignore_ascii_case(name))
        };
        HEADERS
            .iter()
            .find_map(|[from, to]| Some(Self { delimiter, from: place(from)?, to: place(to)? }))
    }

    /// `None` for a line that is no row of the table, and so is read like any other.
    fn query_in(self, line: &str) -> Option<Query> {
        let cells = cells(line, self.delimiter);
        if cells.iter().filter(|cell| !cell.is_empty()).count() < 2 {
            return None;
        }
        let word_in = |column: usize| match words(cells.get(column)?)[..] {
            [word] => Some(word.to_owned()),
            _ => None,
        };
        Some(match word_in(self.from).zip(word_in(self.to)) {
            Some((from, to)) => Query::Pair(from, to),
            None => Query::Malformed(format!(
                "expected a word in columns {} and {}: {}",
                self.from + 1,
                self.to + 1,
                excerpt(line.trim())
            )),
        })
    }
}

/// Splits at the delimiters outside double quotes.
fn cells(line: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let splits = |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    line.split(splits).map(unquote).collect()
}

/// `cat to dog` is the pair `cat dog`.
pub fn without_link(mut words: Vec<&str>) -> Vec<&str> {
    if words.len() == 3 && words[1].eq_ignore_ascii_case("to") {
        words.remove(1);
    }
    words
}
