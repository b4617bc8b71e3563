mod discovery;
mod reading;
mod refusals;
