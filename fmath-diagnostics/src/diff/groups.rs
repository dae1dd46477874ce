//! Which devices agree with which.

/// Sorts the devices that have a value into groups that agree, the reference group first.
pub(super) fn group<T>(
    values: &[Option<T>],
    agree: impl Fn(&T, &T) -> bool,
    is_known_wrong: impl Fn(usize) -> bool,
) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (device, value) in values.iter().enumerate() {
        let Some(value) = value else { continue };
        // A tick with only a hash can agree with two that differ, so every member is asked.
        let fits = |member: &usize| values[*member].as_ref().is_some_and(|v| agree(v, value));
        match groups.iter_mut().find(|group| group.iter().all(fits)) {
            Some(group) => group.push(device),
            None => groups.push(vec![device]),
        }
    }
    groups.sort_by_key(|group| {
        let wrong = group.iter().all(|&device| is_known_wrong(device));
        (wrong, std::cmp::Reverse(group.len()))
    });
    groups
}

/// The devices outside the reference group, if it outnumbers each other group.
pub(super) fn odd_ones(groups: &[Vec<usize>]) -> Vec<usize> {
    match groups {
        [reference, others @ ..] if others.iter().all(|other| other.len() < reference.len()) => {
            let mut odd = others.concat();
            odd.sort_unstable();
            odd
        }
        _ => Vec::new(),
    }
}

/// How one device stands among `groups`.
pub(super) fn agreement(groups: &[Vec<usize>], device: usize) -> super::Agreement {
    use super::Agreement;
    match groups.iter().position(|group| group.contains(&device)) {
        None => Agreement::Absent,
        Some(0) if groups.len() == 1 && groups[0].len() == 1 => Agreement::Alone,
        Some(0) => Agreement::Agrees,
        Some(_) => Agreement::Differs,
    }
}
