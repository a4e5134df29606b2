"""The extensions of `fewest_errors`: `chain` finds good weights, and `boxes` and `simplex` prove lower bounds."""
