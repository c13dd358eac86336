"""The drawings. Each paints a `Moment` of the round on a canvas 400 units square."""
