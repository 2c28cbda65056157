{{ plan_aligning(ref('plan_pivot_candidates')) }}
