"""Help for people who write rules: audits, examples, copies and changed links."""
