"""Deeds: Dastardly & Heroic, a trick-taking game of superheroes."""
