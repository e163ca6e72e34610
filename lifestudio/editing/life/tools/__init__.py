"""Tools: each turns a press, moves and a release, in cell coordinates, into a new sheet."""

from lifestudio.editing.life.tools.drawing import ELLIPSE, ERASER, LABEL, LINE, MARK, PENCIL, PICKER, PIN, RECTANGLE
from lifestudio.editing.life.tools.selecting import LASSO, OBJECT, RULER, SELECT
from lifestudio.editing.life.tools.spec import ToolSpec
from lifestudio.model import Message

PAN = ToolSpec("pan", Message("Pan"), "F5", cursor="OpenHandCursor")

TOOL_GROUPS = (
    (PENCIL,),
    (ERASER,),
    (LINE, RECTANGLE, ELLIPSE),
    (SELECT, LASSO, PAN),
    (OBJECT,),
    (MARK, LABEL, RULER, PIN),
)
"""Each shares one button of the tool bar. The picker stands with the states."""
TOOLS = (*(tool for group in TOOL_GROUPS for tool in group), PICKER)
