"""Droids whose move follows from their view alone, so that a replay knows what each must play."""


def droid_seed(view):
    return abs(hash((view.deal, view.round, view.seat, *(seat.stack for seat in view.seats))))
