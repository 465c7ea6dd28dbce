"""How a game's adventures appear in the editor.

The forms are drawn from the adventure's own types. A game only says what its fields are called,
which come first, and what to play where a writer has left something out.
"""

from tableside.kit.editing.editing import Editing
from tableside.kit.editing.forms import Field, Form, Mark
from tableside.kit.editing.looks import PORTRAITS

__all__ = ["PORTRAITS", "Editing", "Field", "Form", "Mark"]
