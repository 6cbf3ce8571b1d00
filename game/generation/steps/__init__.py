"""The steps that a setting can list. Each lays one kind of thing on a draft."""
