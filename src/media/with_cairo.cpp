// The calls that draw with cairo and Pango: each gives that back end to one that takes any.
#include "edgewise/cairo/detail/back_end.hpp"
#include "edgewise/media/host.hpp"
#include "edgewise/media/print.hpp"
#include "edgewise/store/files.hpp"

namespace edgewise {

const Host& native_host() {
    static const Host host{disk(), plan::cairo_back_end()};
    return host;
}

Result<Image> draw_plan(const Level& level, const PlanOptions& options) {
    return plan::draw_image(level, options, plan::cairo_back_end());
}

Result<std::string> draw_plan_svg(const Level& level, const PlanOptions& options) {
    return plan::compose(level, options, plan::cairo_back_end()).and_then(plan::to_svg);
}

Result<std::string> print_pdf(const Level& level, const PlanOptions& look,
                              const PrintOptions& options) {
    return plan::print(level, look, options, plan::cairo_back_end());
}

}  // namespace edgewise
