def plan_training(prepared):
    return []
