mod bounds;
mod discovery;
mod reading;
mod refusals;
