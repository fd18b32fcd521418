import random

from desktop_search.index.merge_policy import LARGEST_SLOTS, SegmentSize, choose_merge


def test_many_small_saves_leave_few_segments_and_little_rewriting():
    chance, segments, written, added = random.Random(1), [], 0, 0
    for number in range(20_000):
        segments.append(SegmentSize(2 * number, chance.randint(10, 2000), 0, False))
        added += segments[-1].slots
        while chosen := choose_merge(segments, in_bulk=False):
            slots = sum(each.slots for each in segments if each.id in chosen)
            assert len(chosen) > 1 and slots <= LARGEST_SLOTS
            segments = [each for each in segments if each.id not in chosen]
            segments.append(SegmentSize(2 * number + 1, slots, 0, False))
            written += slots
        assert len(segments) <= 8 + 2 * added // LARGEST_SLOTS
    assert written < 25 * added


def test_dead_words_are_dropped_when_many_or_overdue():
    assert choose_merge([SegmentSize(1, 1000, 10, False)], in_bulk=False) == []
    assert choose_merge([SegmentSize(1, 1000, 300, False)], in_bulk=False) == [1]
    assert choose_merge([SegmentSize(1, 1000, 300, False)], in_bulk=True) == []
    assert choose_merge([SegmentSize(1, 1000, 10, True)], in_bulk=True) == [1]
