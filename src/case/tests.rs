mod discovery;
mod infinite;
mod reading;
mod refusals;
