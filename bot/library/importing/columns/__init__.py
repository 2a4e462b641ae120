"""From rows to questions: headings, options, and a person's choice of columns."""
