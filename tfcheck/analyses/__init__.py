"""What two or more rules want to know of a case. Each is a pure function, asked for as `case[analysis]`."""
