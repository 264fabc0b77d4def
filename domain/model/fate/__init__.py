"""The terms of Fate that the campaign and its fights both use."""
