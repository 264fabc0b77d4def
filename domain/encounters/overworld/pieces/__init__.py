"""The values and listings that a war's state and events are made of."""
