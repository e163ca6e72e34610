"""The inner loops of analysis. Python calls them by the names here, which can serve before they are compiled."""

from lifestudio.analysis.kernels import contact, numpy_forms, spelling, stepping, tracing, watching
from lifestudio.jit.interpreting import entry_to

add_fingerprints = entry_to(tracing.add_fingerprints)
among = entry_to(stepping.among)
best_spelling = entry_to(spelling.best_spelling)
fingerprint = entry_to(tracing.fingerprint)
first_overlaps = entry_to(contact.first_overlaps)
folded = entry_to(stepping.folded)
roots = entry_to(tracing.roots)
seek_shape = entry_to(stepping.seek_shape)
shifts_into = entry_to(stepping.shifts_into)
step = entry_to(stepping.step)
trace = entry_to(tracing.trace)
watch = entry_to(watching.watch)
