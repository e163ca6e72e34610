"""Tools: each turns a press, moves and a release, in cell coordinates, into a new sheet."""

from lifestudio.editing.life.tools.labels import LABEL
from lifestudio.editing.life.tools.marks import MARK
from lifestudio.editing.life.tools.objects import OBJECT
from lifestudio.editing.life.tools.outlines import ELLIPSE, LINE, RECTANGLE
from lifestudio.editing.life.tools.pencil import PENCIL
from lifestudio.editing.life.tools.picker import PICKER
from lifestudio.editing.life.tools.pins import PIN
from lifestudio.editing.life.tools.ruler import RULER
from lifestudio.editing.life.tools.selecting import LASSO, SELECT
from lifestudio.editing.life.tools.spec import Cursor, ToolSpec
from lifestudio.model.messages import Message

__all__ = ["OBJECT", "PAN", "PENCIL", "PICKER", "PIN", "SELECT", "TOOLS"]

PAN = ToolSpec("pan", Message("Pan"), "F5", cursor=Cursor.HAND)

# In the order of the menu and the tool bar.
TOOLS = (PENCIL, LINE, RECTANGLE, ELLIPSE, PICKER, MARK, LABEL, PIN, OBJECT, SELECT, LASSO, RULER, PAN)
