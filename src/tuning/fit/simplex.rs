//! Nelder and Mead's search for a minimum, which needs no gradient and copes with the steps that whole collections make.

/// The best point among about `budget` tried, and its value. The first simplex reaches `step` along each axis.
pub fn minimise(start: &[f64], step: f64, budget: usize, value: impl Fn(&[f64]) -> f64) -> (Vec<f64>, f64) {
    let tried = std::cell::Cell::new(0);
    let vertex = |point: Vec<f64>| {
        tried.set(tried.get() + 1);
        let value = value(&point);
        (point, value)
    };
    let corner = |axis| start.iter().enumerate().map(|(own, at)| at + if own == axis { step } else { 0.0 }).collect();
    let mut simplex: Vec<_> = (0..=start.len()).rev().map(corner).map(vertex).collect();
    let last = start.len();
    loop {
        simplex.sort_by(|a, b| a.1.total_cmp(&b.1));
        if tried.get() >= budget {
            return simplex.swap_remove(0);
        }
        let centre: Vec<_> =
            (0..last).map(|axis| simplex[..last].iter().map(|own| own.0[axis]).sum::<f64>() / last as f64).collect();
        let along = |share| vertex(between(&centre, &simplex[last].0, share));
        let reflected = along(-1.0);
        let next = if reflected.1 < simplex[0].1 {
            Some(along(-2.0)).filter(|expanded| expanded.1 < reflected.1).or(Some(reflected))
        } else if reflected.1 < simplex[last - 1].1 {
            Some(reflected)
        } else {
            Some(along(if reflected.1 < simplex[last].1 { -0.5 } else { 0.5 }))
                .filter(|contracted| contracted.1 < simplex[last].1.min(reflected.1))
        };
        match next {
            Some(next) => simplex[last] = next,
            None => {
                (1..=last).for_each(|index| simplex[index] = vertex(between(&simplex[0].0, &simplex[index].0, 0.5)))
            }
        }
    }
}

fn between(from: &[f64], to: &[f64], share: f64) -> Vec<f64> {
    from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect()
}
