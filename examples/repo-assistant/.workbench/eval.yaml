# The cases' assertions are the whole grade.
grade:
  adapter: none
