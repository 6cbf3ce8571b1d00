"""Civilians, hostages, prisoners and things to carry."""
