"""What translators need: finding every message, and keeping a language's files up to date."""
