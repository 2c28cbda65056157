{{ plan_aligning(ref('plan_head_candidates')) }}
