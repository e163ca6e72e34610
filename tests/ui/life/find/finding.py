"""What a user does in the Find panel."""


def ask(user, question):
    """Returns the question's options."""
    user.choose(user.panels.find.question, question)
    return user.life.finder.chosen


def captions(user):
    return [result.caption for result in user.panels.find.gallery.results]


def point_at_row(user, row):
    gallery = user.panels.find.gallery
    user.reveal(gallery)
    user.mouse("move", gallery.viewport(), gallery.visualRect(gallery.model().index(row, 0)).center())
    user.settle()
