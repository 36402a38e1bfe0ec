//! Joins groups that are halves of one thing: the two kinds of a bank, the two banks of a picture.

use super::sheet::{Flag, Group, Shape, Sheet};
use crate::grade::task::{NOBODY, People, Task, minus};

/// How far apart, in groups and in lines, two halves may be.
const REACH: usize = 3;

/// Calls `join` on each group that is left, and drops the one whose index it returns.
fn merge(sheet: &mut Sheet, mut join: impl FnMut(&mut Sheet, usize, &[bool]) -> Option<usize>) {
    let mut is_gone = vec![false; sheet.groups.len()];
    for index in 0..is_gone.len() {
        if let Some(other) = (!is_gone[index]).then(|| join(sheet, index, &is_gone)).flatten() {
            is_gone[other] = true;
        }
    }
    let mut is_gone = is_gone.into_iter();
    sheet.groups.retain(|_| is_gone.next() == Some(false));
}

/// The groups close after `index` that could be its other half.
fn neighbours<'a>(
    groups: &'a [Group],
    index: usize,
    is_gone: &'a [bool],
) -> impl Iterator<Item = (usize, &'a Group)> {
    let one = &groups[index];
    let near = groups.iter().enumerate().skip(index + 1).take(REACH);
    near.filter(move |&(at, other)| {
        !is_gone[at] && other.shape == one.shape && other.line <= one.line + 2 * REACH as u32
    })
}

/// Gives each `M=3` its `C=3`, on the same line or below, and also in `ML=3 MR=0 CL=3 CR=0`.
pub fn join_labels(sheet: &mut Sheet) {
    merge(sheet, |sheet, index, is_gone| {
        let one = sheet.groups[index];
        let kind = one.kind().filter(|_| one.shape == Shape::Labelled)?;
        let (at, &other) = neighbours(&sheet.groups, index, is_gone)
            .take(2)
            .find(|(_, other)| other.kind() == Some(1 - kind))?;
        if other.line > one.line && pair_up_in_lines(&sheet.groups[at..]) {
            return None;
        }
        let whole = &mut sheet.groups[index];
        whole.held[1 - kind] = other.held[1 - kind];
        whole.heading = if whole.heading.side().is_some() { whole.heading } else { other.heading };
        whole.set([Flag::Missionaries, Flag::Cannibals][kind], false);
        Some(at)
    });
}

/// Whether the next few halves have their partners on their own lines, so that a stray label in
/// a title above them cannot be one of theirs.
fn pair_up_in_lines(groups: &[Group]) -> bool {
    let halves = groups.iter().take(16).filter(|group| group.shape == Shape::Labelled);
    let halves: Vec<&Group> = halves.take(4).collect();
    halves.chunks(2).all(|two| matches!(two, [a, b] if a.line == b.line && a.kind() != b.kind()))
}

/// Makes a picture of two drawn groups that hold everyone, or that face each other across water.
/// A group that holds everyone by itself has an empty bank beside it, which was left blank.
pub fn join_pictures(sheet: &mut Sheet, task: Task<'_>) {
    let everyone = task.everyone();
    let is_crowd = |group: &Group| group.is(Flag::Drawn) && sheet.pair(group) == everyone;
    let is_ashore = |group: &Group| group.is(Flag::Drawn) && group.is(Flag::PastRiver);
    let may_be_load =
        everyone[0] + everyone[1] <= task.seats() && !sheet.groups.iter().any(is_ashore);
    if may_be_load || !sheet.groups.iter().any(is_crowd) {
        return;
    }
    let mut opener = None;
    merge(sheet, |sheet, index, is_gone| {
        let one = Some(sheet.groups[index]).filter(|group| group.is(Flag::Drawn))?;
        let other = far_bank(sheet, index, is_gone, everyone).filter(|&other| {
            // In `MC, MMCC, MC` on three lines, either end could be the load.
            let is_contested = sheet.groups[other].line > one.line
                && far_bank(sheet, other, is_gone, everyone).is_some();
            !is_contested || opener == Some(sheet.opener(one.line))
        });
        opener = other
            .map(|_| sheet.opener(one.line))
            .or(opener)
            .or(Some(sheet.opener(one.line)).filter(|_| sheet.pair(&one) == everyone));
        let far = other.map(|other| sheet.groups[other].held);
        let far = far.or((sheet.pair(&one) == everyone).then_some([0, 0]))?;
        let held = sheet.hold(&[one.held[0], one.held[1], far[0], far[1]]);
        sheet.groups[index] = Group { held, shape: Shape::Picture, ..one };
        other
    });
    place_crowds(sheet, task);
}

/// Makes a picture of two lines that each draw all of one kind.
pub fn join_rows(sheet: &mut Sheet, task: Task<'_>) {
    let has = |wanted: fn(&Group) -> bool| sheet.groups.iter().any(wanted);
    let is_ashore = |group: &Group| group.is(Flag::Drawn) && group.is(Flag::PastRiver);
    if !has(is_ashore)
        || has(|group| group.shape == Shape::Picture)
        || task.everyone().iter().all(|&count| count <= task.seats())
    {
        return;
    }
    // A line's kind, and how many of it are on each bank.
    let row = |line: &[Group]| {
        let mut drawn = line.iter().filter(|group| group.shape.counts_people());
        let kind = drawn.clone().next()?.kind()?;
        let banks = drawn.try_fold([0, 0], |mut banks: [i32; 2], group| {
            banks[usize::from(group.is(Flag::PastRiver))] += group.held[kind].clamp(0, 1 << 16);
            (group.is(Flag::Drawn) && group.kind() == Some(kind) && banks[0] + banks[1] < 1 << 16)
                .then_some(banks)
        })?;
        (i64::from(banks[0] + banks[1]) == task.everyone()[kind]).then_some((kind, banks))
    };
    let groups = std::mem::take(&mut sheet.groups);
    let mut lines = groups.chunk_by(|one, next| one.line == next.line).peekable();
    while let Some(upper) = lines.next() {
        let below = lines.peek().filter(|lower| lower[0].line == upper[0].line + 1);
        let Some(((kind, top), (_, bottom))) = row(upper)
            .zip(below.and_then(|lower| row(lower)))
            .filter(|(top, bottom)| top.0 != bottom.0)
        else {
            sheet.groups.extend(upper);
            continue;
        };
        let [m, c] = if kind == 0 { [top, bottom] } else { [bottom, top] };
        let held = sheet.hold(&[m[0], c[0], m[1], c[1]]);
        sheet.groups.push(Group { held, shape: Shape::Picture, flags: 0, ..upper[0] });
        let rest = upper.iter().chain(lines.next().into_iter().flatten());
        sheet.groups.extend(rest.filter(|group| !group.shape.counts_people()));
    }
}

/// The drawn group that is the far bank of the one at `index`.
fn far_bank(sheet: &Sheet, index: usize, is_gone: &[bool], everyone: People) -> Option<usize> {
    let (groups, one) = (&sheet.groups, &sheet.groups[index]);
    let rest = Some(minus(everyone, sheet.pair(one))).filter(|&rest| rest != NOBODY)?;
    let drawn = |index: usize| {
        neighbours(groups, index, is_gone).filter(|(_, other)| other.is(Flag::Drawn))
    };
    let in_line =
        |index: usize| drawn(index).filter(move |(_, other)| other.line == groups[index].line);
    let faces = |one: &Group, other: &Group| !one.is(Flag::PastRiver) && other.is(Flag::PastRiver);
    let is_whole = |&(_, other): &(usize, &Group)| sheet.pair(other) == rest;
    let is_taken = |at: usize| in_line(at).any(|(_, next)| faces(&groups[at], next));
    let follows_picture = groups[..index]
        .iter()
        .rev()
        .take(REACH)
        .any(|g| g.line == one.line && g.shape == Shape::Picture);
    let found = match in_line(index).count() {
        0 => drawn(index).next().filter(is_whole).filter(|_| !follows_picture),
        1 => in_line(index).find(|other| {
            is_whole(other) || faces(one, other.1) && sheet.pair(other.1) != everyone
        }),
        // A load with its arrow, before a picture.
        _ if one.heading.side().is_some()
            && in_line(index).fold(everyone, |rest, (_, other)| minus(rest, sheet.pair(other)))
                == NOBODY =>
        {
            None
        }
        _ => in_line(index).filter(is_whole).min_by_key(|(_, other)| !faces(one, other)),
    };
    found.map(|(at, _)| at).filter(|&at| !is_taken(at))
}

/// Where everyone stands together, finds their bank: the one that is a single crossing from the
/// picture beside it, or else the one that the water shows.
fn place_crowds(sheet: &mut Sheet, task: Task<'_>) {
    let everyone = task.everyone();
    let pictures: Vec<Group> =
        sheet.groups.iter().copied().filter(|group| group.shape == Shape::Picture).collect();
    let lefts: Vec<People> = pictures.iter().map(|picture| sheet.pair(picture)).collect();
    for (at, picture) in pictures.iter().enumerate().filter(|&(at, _)| lefts[at] == everyone) {
        let beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| lefts.get(at));
        let beside = beside.filter(|&&left| left != everyone);
        let is_near = |bank: People| bank[0] + bank[1] <= task.seats();
        let may_be_right = beside.clone().any(|&left| is_near(left));
        let may_be_left = beside.clone().any(|&left| is_near(minus(everyone, left)));
        let is_right =
            if may_be_right == may_be_left { picture.is(Flag::PastRiver) } else { may_be_right };
        if is_right {
            sheet.numbers[picture.held[0] as usize..][..4].rotate_left(2);
        }
    }
}
