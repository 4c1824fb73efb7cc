"""Mock exams, with the tables that the real one provides."""
