// Includes chapters.
