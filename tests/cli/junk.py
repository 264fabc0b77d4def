"""Text that nobody should type, rich in the characters that lines, dice and maps give a meaning to."""

from hypothesis import strategies as st

JUNK = st.text("yY0123456789-+:=,;.#_ \n\"'$\\\u201c\u2212\u0663eSms", max_size=14) | st.text(max_size=6)
