//! Matrix Games: arguments, secrets, adjudication and computer seats.
