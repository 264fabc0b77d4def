"""The tile battle of Frameworks Games: individuals on a zone of nine tiles."""
