//! What a tool or a solution printed, made safe and short, and about the learner's own file.

use crate::check::Submission;
use crate::support::text::{clip, visible};

const MOST_COMPILER_LINES: usize = 40;

pub fn compiler_messages(submission: &Submission, messages: &str) -> String {
    let language = submission.language;
    let is_noise = |line: &&str| language.wording.noise.iter().any(|start| line.starts_with(start));
    let lines = messages.trim().lines().filter(|line| !is_noise(line));
    let mut text = excerpt(submission, lines, MOST_COMPILER_LINES);

    let is_about_the_file = messages.contains(&format!("{}:", language.file));
    if !is_about_the_file || language.wording.bad_call.iter().any(|sign| messages.contains(sign)) {
        text.push(format!("In {}, the judge calls `{}`.", language.name, language.signature));
    }
    text.join("\n")
}

pub fn excerpt<'a>(
    submission: &Submission,
    lines: impl Iterator<Item = &'a str>,
    most: usize,
) -> Vec<String> {
    let own_name =
        |line: &str| line.replace(submission.language.file, &submission.file.display().to_string());
    let mut lines: Vec<String> =
        lines.take(most + 1).map(|line| visible(&own_name(&clip(line, 200)))).collect();
    if let Some(last) = lines.get_mut(most) {
        "…".clone_into(last);
    }
    lines
}
